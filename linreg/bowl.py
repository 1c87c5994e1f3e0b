"""J as the figures draw it."""

from linreg.quadratic import Quadratic

Bowl = Quadratic
