"""Messages in the reader's language.

A catalogue is a folder with `ja/*.toml` in it, each line `"English text" = "日本語"`.
The English text is the key, so changing it shows up as a missing translation.
"""

import os
from functools import cache

from linreg.errors import LinregError

LANGUAGES = ("ja", "en")

_catalogues = [os.path.join(os.path.dirname(__file__), "locale")]  # noqa: PTH118, PTH120
_chosen: str | None = None


def set_language(code: str) -> None:
    """Choose the language of messages and figure labels.

    Until this is called, the language is that of the `LINREG_LANG` environment variable, or
    else of the system.

    Args:
        code: `"ja"` or `"en"`.

    Examples:
        >>> import linreg
        >>> linreg.set_language("ja")
        >>> linreg.check_number("1/2", 0.5)
        正解です！
        >>> linreg.set_language("en")
        >>> linreg.check_number("1/2", 0.5)
        Correct!
    """
    global _chosen
    if code not in LANGUAGES:
        raise LinregError(tr('The language must be "ja" or "en", but it is {code!r}.', code=code))
    _chosen = code


def language() -> str:
    """The language in use: "ja" or "en"."""
    if _chosen:
        return _chosen
    names = ("LINREG_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None)
    if setting is None:
        import locale

        setting = locale.getlocale()[0] or ""  # Windows sets none of the variables
    return "ja" if setting.lower().startswith("ja") else "en"


def add_catalogue(folder: str | os.PathLike[str]) -> None:
    """Look translations up in this folder too, and read every catalogue afresh."""
    if os.fspath(folder) not in _catalogues:
        _catalogues.append(os.fspath(folder))
    translations.cache_clear()


@cache
def translations(code: str) -> dict[str, str]:
    """Every translation into one language, by its English text."""
    # Imported here to keep `import linreg` quick.
    import tomllib
    from pathlib import Path

    files = (file for folder in _catalogues for file in sorted(Path(folder, code).glob("*.toml")))
    return {
        english: translated
        for file in files
        for english, translated in tomllib.loads(file.read_text("utf-8")).items()
    }


def tr(english: str, /, **values: object) -> str:
    """The text in the reader's language, with any `{name}` filled in from `values`."""
    code = language()
    text = english if code == "en" else translations(code).get(english, english)
    return text.format(**values) if values else text


def translatable(english: str) -> str:
    """Mark a text that is passed to `tr` later, so that the check for translations finds it."""
    return english
