"""What a Japanese keyboard or a word processor writes in place of a plain character.

Tables, typed answers and code all read it through this one table. It is not Unicode's NFKC, which
would also turn 5² into 52.
"""

PLAIN = {
    **{chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys("−‐‑–—―ーｰ", "-"),
    **dict.fromkeys("\u00a0\u2009\u202f\u3000", " "),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    "、": ",",
    "。": ".",
}
_TRANSLATION = str.maketrans(PLAIN)


def plain(text: str) -> str:
    """The text with each full-width or look-alike character replaced.

    Examples:
        >>> plain("―１２。５")
        '-12.5'
    """
    return text.translate(_TRANSLATION)
