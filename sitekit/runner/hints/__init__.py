"""A plain hint for a beginner's error. It is true, or there is none.

So a hint needs evidence: what the error's message proves, the values in the expression that failed,
or, for a line that Python cannot read, a change that makes it readable.
"""

import re

from linreg.errors import LinregError
from linreg.i18n import tr
from sitekit.runner.hints.messages import BY_MESSAGE
from sitekit.runner.hints.names import missing_name
from sitekit.runner.hints.place import Place
from sitekit.runner.hints.syntax import unreadable_line
from sitekit.runner.hints.values import BY_VALUES


def hint(error: BaseException, source: str) -> str | None:
    """What to try, in the reader's language, or None if we have nothing to add."""
    if isinstance(error, LinregError):
        return None  # It already gives the repair.
    if isinstance(error, SyntaxError):
        return unreadable_line(error, source) or _by_message(error, error.msg)
    place = Place(error)
    if place.raised_on_purpose:
        return None
    for rule in (*BY_VALUES, missing_name):
        if found := rule(error, place):
            return found
    return _by_message(error, str(error))


def _by_message(error: BaseException, message: str) -> str | None:
    for kind, pattern, text in BY_MESSAGE:
        if isinstance(error, kind) and (match := re.search(pattern, message[:500])):
            return tr(text, **match.groupdict())
    return None
