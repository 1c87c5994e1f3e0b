import linreg

lowest = linreg.cost([1.5, 1], [0, 1, 2, 3], [1, 3, 4, 4])


def slope_cost(slope: float) -> float:
    """J of a line through the origin, on the three points."""
    return linreg.cost([0, slope], [1, 2, 3], [1, 2, 3])
