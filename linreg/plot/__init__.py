"""Figures of the data, the cost function and the descent.

Each function returns a `Figure`, which a cell or a notebook shows and `.save` writes to a file.
"""

from linreg.plot import formulas
from linreg.plot.charts import histogram, series
from linreg.plot.comparison import compare
from linreg.plot.curves import cost_curve, curve, parabola
from linreg.plot.data import residuals, scatter
from linreg.plot.figure import Figure, side_by_side
from linreg.plot.landscape import contours
from linreg.plot.perspective import surface
from linreg.plot.readout import formula

__all__ = [
    "Figure",
    "compare",
    "contours",
    "cost_curve",
    "curve",
    "formula",
    "formulas",
    "histogram",
    "parabola",
    "residuals",
    "scatter",
    "series",
    "side_by_side",
    "surface",
]
