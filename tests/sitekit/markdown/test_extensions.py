import pytest
from bs4 import BeautifulSoup
from markdown import Markdown
from pymdownx.superfences import SuperFencesException

from sitekit.markdown import derivation, source, values
from sitekit.markdown.inline import render_inline


def converter(page=""):
    fences = [
        {"name": fence.__name__, "class": "", "format": fence}
        for fence in (derivation.derivation, source.source)
    ]
    ours = [f"sitekit.markdown.{name}" for name in ("japanese", "math", "values")]
    return Markdown(
        extensions=["attr_list", "pymdownx.superfences", *ours],
        extension_configs={
            "pymdownx.superfences": {"custom_fences": fences},
            "sitekit.markdown.values": {"page": page},
        },
    )


def convert(text, page=""):
    return BeautifulSoup(converter(page).convert(text), "html.parser")


def test_formulas_are_typeset_with_mathml():
    html = convert("$a<b_1$ and $a_2*b*c$\n\n$$\n\\tzero < \\hcol{h}\n$$")
    assert [tex.text for tex in html.select("math annotation")][:2] == ["a<b_1", "a_2*b*c"]
    assert html.select(".lr-formula .lr-tex-theta0") and html.select(".lr-formula .lr-tex-line")


def test_a_dollar_in_code_is_left_alone():
    assert convert("`$a$`").text == "$a$"


@pytest.mark.parametrize("tex", [r"\frac{1}", r"\nosuch", "x^1^2"])
def test_bad_latex_is_an_error_that_shows_it(tex):
    with pytest.raises(ValueError, match="bad LaTeX") as error:
        convert(f"${tex}$")
    assert tex in str(error.value)


def test_a_derivation_has_a_row_for_each_step():
    html = convert("```derivation\nlet u = x :: Name $x$.\n\n= \\changed{u} \\brk + 0 :: Add.\n```")
    first, second = html.select("li")
    assert first.select_one("annotation").text == "u = x"
    assert first.select(".lr-step__reason math")
    assert second.select(".lr-tex-changed") and second.select(".katex-newline")


@pytest.mark.parametrize(
    "line", ["x = 1", "x :: A.\nwrong y :: B.", "x = 1 ::", r"\frac{1} :: Broken."]
)
def test_a_faulty_step_fails_the_build(line):
    with pytest.raises(SuperFencesException):
        convert(f"```derivation\n{line}\n```")


def test_source_is_the_real_code_without_its_docstring():
    shown = convert("```source\nlinreg.i18n.translatable\n```").text
    assert shown.strip() == "def translatable(english: str) -> str:\n    return english"


def test_source_of_an_unknown_name_fails_the_build():
    with pytest.raises(SuperFencesException, match="nosuch"):
        convert("```source\nlinreg.nosuch\n```")


def test_values_follow_their_file(tmp_path, monkeypatch):
    monkeypatch.setattr(values, "DOCS", tmp_path)
    file = tmp_path / "values/a_page.py"
    file.parent.mkdir()
    for number in (1, 2):
        file.write_text(f"n = np.float64({number})")
        assert convert("@{n / 4:.2f}", "a-page").text == f"{number / 4:.2f}"
        assert convert("$x^{@{n:g}}$", "a-page").select_one("annotation").text == f"x^{{{number}}}"
        assert values.evaluate("[n for _ in 'ab']", converter("a-page")) == [number, number]


def test_a_failing_value_is_named():
    with pytest.raises(ValueError, match=r"@\{nosuch:g\} failed"):
        convert("@{nosuch:g}")


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("直線を\n引きます。\nJ は下がります。", "直線を引きます。J は下がります。"),
        ("これは\n**「傾き」**\n**切片**です。", "これは「傾き」切片です。"),
        ("- 直線を\n  引きます。", "直線を引きます。"),
        ("英語では gradient\ndescent です。", "英語では gradient\ndescent です。"),
        ("引きます。\n{ .note }", "引きます。"),
        ("Draw (a)\nline.", "Draw (a)\nline."),
        ("```\n# 直線\nx = 1\n```", "# 直線\nx = 1"),
    ],
)
def test_a_line_break_in_japanese_leaves_no_space(markdown, text):
    assert convert(markdown).text.strip() == text


def test_inline_text_is_never_a_block():
    assert render_inline("1. is **one** & `a<b`") == (
        "1. is <strong>one</strong> &amp; <code>a&lt;b</code>"
    )
    assert render_inline("はい。 そうです。") == "はい。そうです。"
    with pytest.raises(ValueError, match="one paragraph"):
        render_inline("one\n\ntwo")
