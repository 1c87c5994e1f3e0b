"""The content of a path or a file object, up to the size limit."""

import os
from pathlib import Path
from typing import IO

from linreg.errors import LinregError
from linreg.i18n import tr
from linreg.tables.wording import excerpt

SIZE_LIMIT = 100_000_000
"""The most bytes that a file, or the unpacked content of a workbook, may have."""

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | IO[str]


def check_size(size: int) -> None:
    """Refuse a number of bytes that is over the limit."""
    if size > SIZE_LIMIT:
        raise LinregError(
            tr(
                "The data is larger than the limit of {limit} MB (a workbook counts as unpacked). "
                "Keep only the rows and columns that you need.",
                limit=SIZE_LIMIT // 10**6,
            )
        )


def is_workbook(content: bytes | str) -> bool:
    """Whether it starts as .xlsx and .ods files do, or as .xls files do."""
    return content[:4] in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def load(source: Source) -> bytes | str:
    """Everything in the source: text if it was opened as text, and otherwise bytes."""
    if isinstance(source, bytes | bytearray | memoryview):
        check_size(len(source))
        return bytes(source)
    if isinstance(source, str | os.PathLike):
        return _load_path(Path(source))
    if not hasattr(source, "read"):
        raise LinregError(
            tr(
                "A table is read from a path, bytes or a file object, but this is a {kind}.",
                kind=type(source).__name__,
            )
        )
    try:
        content = source.read(SIZE_LIMIT + 1)
    except UnicodeError:
        message = tr(
            'The file was opened with the wrong encoding. Pass its path, or use mode "rb".'
        )
        raise LinregError(message) from None
    check_size(len(content))
    return content


def _load_path(path: Path) -> bytes | str:
    if "\n" in str(path):
        raise LinregError(tr("A string is taken as a path. Pass text as io.StringIO(text)."))
    name = excerpt(str(path), 200)
    try:
        size = path.stat().st_size
        check_size(size)
        if size:
            return path.read_bytes()
        with path.open("rb") as pipe:  # a pipe has no size until it has been read
            return load(pipe)
    except FileNotFoundError:
        raise LinregError(tr('There is no file "{name}".', name=name)) from None
    except OSError as error:
        message = tr('"{name}" cannot be opened: {reason}.', name=name, reason=error.strerror)
        raise LinregError(message) from None
