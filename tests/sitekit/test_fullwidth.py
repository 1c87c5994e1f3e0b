import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import linreg
from linreg.i18n import add_catalogue
from sitekit.paths import CELLS, SITEKIT
from sitekit.runner.fullwidth import repair


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("print（１＋２．５）", "print(1+2.5)"),
        ("a\u3000＝\u3000「1、2」", "a = [1,2]"),
        ("print(「こんにちは、１」)", 'print("こんにちは、１")'),
        ("print(「hello」, x「i」, 「x、y」)", 'print("hello", x[i], [x,y])'),
        ("a = 「「1、2」、「ー3」」", "a = [[1,2],[-3]]"),
        ("pri\u200bnt(\ufeff1, '\u200b')", "print(1, '\u200b')"),
        ("a = ー2", "a = -2"),
        ("a = ー0.5 + 3ー2 + xーy − 1", "a = -0.5 + 3-2 + x-y - 1"),
        ("データ ー 合計ーコーヒー", "データ - 合計-コーヒー"),
        ("print(“（こんにちは）”, ‘ー’)", "print(\"（こんにちは）\", 'ー')"),
        ('print("a”)', 'print("a")'),
        ('print(＂a")', 'print("a")'),
        ("a = １  # （１）　ー", "a = 1  # （１）　ー"),
        ("＃ メモ（１）", "# メモ（１）"),
        ("ｉｆ a：\n    pass", "if a:\n    pass"),
        ('f"（{a＋１：．２ｆ}）{{１}}"', 'f"（{a+1:.2f}）{{１}}"'),
        ("f\"{d['（']＊２｝円\"", "f\"{d['（']*2}円\""),
        ('"""\n（\n"""；', '"""\n（\n""";'),
        ("if a:\n    b\n\u3000c", "if a:\n    b\n    c"),
        ("if a:\n\u3000\u3000b\n    c", "if a:\n    b\n    c"),
        (
            "if a:\n    if b:\n        c\n" + "\u3000" * 4 + "d",
            "if a:\n    if b:\n        c\n    d",
        ),
    ],
)
def test_code_is_mended(typed, mended):
    assert repair(typed).code == mended


@pytest.mark.parametrize(
    "source",
    [
        "データ１ = サーバー + ｘ + θ0",
        "print(\"“引用”　（１）ー\", 'it’s')",
        r'"\"（" # ）',
        'f"{a:\u3000>5}（{b:%Y年（%a）}）"',
        '"{１}"',
        '"“a\\\n（"',
        "print(1",
    ],
)
def test_strings_comments_and_names_are_left_alone(source):
    assert repair(source) is None


def test_the_course_needs_no_repair():
    sources = [file.read_text("utf-8") for file in CELLS.rglob("*.py")]
    assert sources
    assert not any(map(repair, sources))


def test_each_character_is_pointed_out_with_its_line():
    mended = repair("a = 1\nb =\u3000ー2")
    assert mended.found == [(2, "\u3000", " "), (2, "ー", "-")]
    assert "a wide space (line 2), ー for - (line 2)" in mended.message
    add_catalogue(SITEKIT / "locale")
    linreg.set_language("ja")
    assert "2 行目の全角スペース、2 行目の ー" in mended.message


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("f\"'“”{}｛｝:：\\#＃ーデ１a(（\n\u3000", max_size=20))
def test_any_text_keeps_its_lines_and_changes_only_where_reported(source):
    if mended := repair(source):
        pairs = zip(source.split("\n"), mended.code.split("\n"), strict=True)
        changed = {number for number, (old, new) in enumerate(pairs, 1) if old != new}
        assert changed == {line for line, _, _ in mended.found}
