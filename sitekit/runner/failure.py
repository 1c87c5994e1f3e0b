"""An exception, as a beginner should see it."""

import linecache
from collections.abc import Iterator

from linreg.i18n import tr
from sitekit.runner.on_demand import DownloadError, cdn_modules
from sitekit.runner.outputs import Error

CELL_FILE = "<cell {}>"
_FILE_START, _, _FILE_END = CELL_FILE.partition("{}")
_MAX_TRAIL = 5
_MAX_MESSAGE = 2000


def describe(error: BaseException, cell_id: str, source: str) -> Error:
    """The error with the reader's own lines, a hint and, for full-width typing, a repair."""
    # Most runs succeed, so these need not slow the start.
    from sitekit.runner.fullwidth import repair
    from sitekit.runner.hints import hint

    own_file = CELL_FILE.format(cell_id)
    places = list(dict.fromkeys(_reader_lines(error)))  # once each, even in endless recursion
    trail = [
        (
            tr("Line {line}:", line=line)
            if file == own_file
            else tr("Line {line} of another cell:", line=line),
            linecache.getline(file, line).strip(),
            "" if file == own_file else file.removeprefix(_FILE_START).removesuffix(_FILE_END),
        )
        for file, line in places[-_MAX_TRAIL:]
    ]
    line = next((line for file, line in reversed(places) if file == own_file), None)
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    shown = Error(type(error).__name__, str(message)[:_MAX_MESSAGE], trail, line)
    if isinstance(error, DownloadError):
        shown.can_retry = True
    elif isinstance(error, ModuleNotFoundError) and error.name in cdn_modules():
        shown.can_retry = True
        shown.hint = tr(
            "{name} comes from Pyodide's CDN, which could not be reached. "
            "NumPy and linreg work without it.",
            name=error.name,
        )
    elif isinstance(error, SyntaxError | NameError) and (mended := repair(source)):
        shown.hint, shown.repaired = mended.message, mended.code
    else:
        shown.hint = hint(error, source)
    return shown


def _reader_lines(error: BaseException) -> Iterator[tuple[str, int]]:
    places = []
    level = error.__traceback__
    while level:
        places.append((level.tb_frame.f_code.co_filename, level.tb_lineno))
        level = level.tb_next
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    return (place for place in places if is_cell(place[0]))


def is_cell(file: str) -> bool:
    return file.startswith(_FILE_START)
