import math
import random

import pytest

import linreg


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
