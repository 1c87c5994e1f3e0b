import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

before, nudged = linreg.cost([0, 0], x, y), linreg.cost([0, 0.001], x, y)
ice_cream_gradient = linreg.gradient([0, 30], *linreg.datasets.japan_ice_cream())


def rise(move: float) -> float:
    """How much u² grows when u moves on from 3."""
    return (3 + move) ** 2 - 3**2


def tangent_slope(slope: float) -> float:
    """dJ/dθ1 of a line through the origin, on the three points."""
    return float(linreg.gradient([0, slope], [1, 2, 3], [1, 2, 3])[1])
