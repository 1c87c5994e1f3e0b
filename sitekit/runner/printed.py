"""How much of a cell's output is shown."""

from sitekit.runner.transcript import KEPT_CHARACTERS, KEPT_LINES

MAX_CHARACTERS = 2 * KEPT_CHARACTERS
MAX_LINES = 2 * KEPT_LINES
