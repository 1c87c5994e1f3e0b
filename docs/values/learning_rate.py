"""Numbers quoted in chapter 6."""

import linreg

x, y = [0, 1, 2, 3], [1, 3, 4, 4]
limit = linreg.learning_rate_limit(x)
slope_only_limit = linreg.learning_rate_limit(x, intercept=False)
ice_cream_limit = linreg.learning_rate_limit(linreg.datasets.japan_ice_cream().x)

three = [1, 2, 3]
three_limit = linreg.learning_rate_limit(three, intercept=False)


def slope_after(steps: int, learning_rate: float) -> float:
    """θ1 after descending from zero on the points (1, 1), (2, 2), (3, 3)."""
    descent = linreg.gradient_descent(three, three, learning_rate, steps, intercept=False)
    return float(descent.theta[0])
