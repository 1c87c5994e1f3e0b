import math
import random
import re

import pytest

import linreg
from linreg.grading.numbers import PLAIN_NUMBER, plain_verdicts


@pytest.mark.parametrize(
    ("expected", "answers"),
    [
        (
            14 / 6,
            [
                "14/6",
                "7/3",
                " 7 / 3 ",
                "2.33",
                "2.3333",
                "１４／６",
                "２．３３",
                "２。３３",
                "14÷6",
            ],
        ),
        (-5.75, ["-5.75", "−5.75", "ー5.75", "ー２３／４", "-(5 + 3/4)", "-5.750"]),
        (1 + math.sqrt(2), ["1+√2", "１＋√２", "1 + sqrt(2)", "2.41", "1+2^0.5", "(2+2√2)/2"]),
        (49541.625, ["49541.625", "49,541.625", "49541.6", "49542", "4.95e4"]),
        (8.41137e-7, ["8.41e-7", "8.41×10^-7", "8.4E-07", "0.000000841"]),
        (0.125, ["1/8", ".125", "0.13", "0.12", "2**-3"]),
        (-9, ["-3²", "-3^2", "-9."]),
        (-5, ["―5", "マイナス5", "minus 5", "θ1 = -5", "ー５です。", "-$5", "−5℃"]),
        (0.8, ["80%", "８０％", "80 percent", "80パーセント", "8割", "R² = 0.8", "5分の4"]),
        (0.80826, ["81%", "80.8%", "約0.81", "≈0.808"]),
        (80, ["80%", "八十", "80回", "80 steps"]),
        (-0.125, ["-8分の1", "マイナス八分の一", "8分のー1"]),
        (2**-0.5, ["2分の√2", "ルート2分の1"]),
        (315, ["315千ドル", "315 thousand dollars", "$315k", "315(千ドル)", "三百十五"]),
        (315000, ["315千ドル", "31万5千ドル", "31万5000円", "31.5万", "$315,000", "三十一万五千"]),
        (2104, ["2104 ft²", "2,104平方フィート", "2104 sq ft", "2千104"]),
        (1e-17, ["0", "0.0", "-0"]),
    ],
)
def test_right_answers_pass(expected, answers):
    assert [typed for typed in answers if not linreg.check_number(typed, expected).passed] == []


@pytest.mark.parametrize(
    ("typed", "expected", "mistake"),
    [
        ("2.3", 14 / 6, "too_rough"),
        ("2", 14 / 6, None),
        ("2.34", 14 / 6, "rounding"),
        ("0.66", 2 / 3, "rounding"),
        ("2.35", 14 / 6, None),
        ("233/100", 14 / 6, None),
        ("-7/3", 14 / 6, "flipped_sign"),
        ("5.75", -5.75, "flipped_sign"),
        ("314", 315, None),
        ("0.8%", 0.8, None),
        ("1分の8", 0.125, None),
        ("316千ドル", 315, None),
        ("3.1", 3, None),
        ("0.00", 0.001, None),
        ("0.01", 0, None),
        ("0e999", 1, None),
        ("1e-999", 1, None),
    ],
)
def test_wrong_answers_fail(typed, expected, mistake):
    verdict = linreg.check_number(typed, expected)
    assert (verdict.passed, verdict.mistake) == (False, mistake)


@pytest.mark.parametrize(
    "typed",
    [
        *["", "abc", "1/0", "√-1", "(1", "1)", "1+", "2,33", "1 2", "2 1/3", "1.2.3", "1½"],
        *["3x", "2乗", "3以上", "ドル", "%", "8分の", "0分の1", "1万万", "1+1=3", "1+2%"],
        *["nan", "inf", "1e999", "9^9^9", "(-8)^0.5", "print(1)", "(" * 99, "1" * 10**6],
    ],
    ids=lambda typed: ascii(typed[:10]),
)
def test_other_text_is_unreadable(typed):
    assert linreg.check_number(typed, 1).mistake == "unreadable"


def test_the_message_is_in_the_readers_language():
    linreg.set_language("ja")
    assert str(linreg.check_number("2", 2)) == "正解です！"


def test_an_expected_value_that_is_not_finite_is_refused():
    with pytest.raises(linreg.LinregError, match="finite"):
        linreg.check_number("1", math.nan)


def test_no_text_raises_or_passes_for_two_distant_values():
    draw = random.Random(0)
    for _ in range(2000):
        typed = "".join(draw.choices("01129.e+-*/^√() ,ー３²", k=draw.randint(1, 8)))
        assert not (linreg.check_number(typed, 1) and linreg.check_number(typed, 1.1)), typed


def test_a_likely_slip_gets_its_own_message_unless_it_is_also_right():
    slips = [("missing_half", 14 / 3, "Halve it."), ("same", 14 / 6, "Never shown.")]
    verdict = linreg.check_number("4.67", 14 / 6, slips)
    assert (verdict.passed, verdict.mistake, str(verdict)) == (False, "missing_half", "Halve it.")
    assert linreg.check_number("2.33", 14 / 6, slips).passed


@pytest.mark.parametrize("expected", [14 / 6, -5.75, 0, 315, 0.125, 49541.625, 0.0004, 0.995])
def test_the_table_of_plain_numbers_says_what_check_number_says(expected):
    slips = [("double", 2 * expected, "Halve it.")]
    table = plain_verdicts(expected, slips)
    for centre in (expected, -expected, 2 * expected, 0):
        for places in range(8):
            for shift in range(-12, 13):
                typed = f"{centre + shift * 10.0**-places:.{places}f}"
                if re.fullmatch(PLAIN_NUMBER, typed):
                    said = linreg.check_number(typed, expected, slips)
                    assert table.get(typed, table[""]) == said, typed
