"""Linear regression and gradient descent, written to be read.

Throughout, `theta` is `[θ0, θ1, …]`, `x` has shape (m,) or (m, n) with no column of ones, and
`y` has shape (m,).
"""

from importlib import import_module
from typing import TYPE_CHECKING

from linreg.curves import powers, ridge, ridge_cost, ridge_gradient
from linreg.descent import Descent, gradient_descent
from linreg.errors import LinregError
from linreg.i18n import set_language
from linreg.least_squares import Fit, fit
from linreg.model import cost, gradient, hypothesis, r_squared, rmse, standardise, step
from linreg.quadratic import learning_rate_limit

__all__ = [
    "Descent",
    "Fit",
    "LinregError",
    "check",
    "check_number",
    "controls",
    "cost",
    "datasets",
    "fit",
    "gradient",
    "gradient_descent",
    "hypothesis",
    "learning_rate_limit",
    "plot",
    "powers",
    "r_squared",
    "read_table",
    "ridge",
    "ridge_cost",
    "ridge_gradient",
    "rmse",
    "set_language",
    "standardise",
    "step",
]

# These load on first use, which keeps `import linreg` quick.
_LAZY_MODULES = ("controls", "datasets", "plot")
_LAZY_FUNCTIONS = {"check": "grading", "check_number": "grading", "read_table": "tables"}

if TYPE_CHECKING:
    from linreg import controls, datasets, plot
    from linreg.grading import check, check_number
    from linreg.tables import read_table
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY_MODULES:
            return import_module(f"linreg.{name}")
        if name in _LAZY_FUNCTIONS:
            return getattr(import_module(f"linreg.{_LAZY_FUNCTIONS[name]}"), name)
        raise AttributeError(f"module 'linreg' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
