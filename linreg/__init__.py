"""Linear regression and gradient descent, written to be read."""

from linreg.errors import LinregError
from linreg.i18n import set_language

__all__ = ["LinregError", "set_language"]
