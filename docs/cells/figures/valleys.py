import numpy as np

import linreg
from linreg import controls, plot

start = controls.slider("start", -2, 4, 3.5, step=0.1)
x = y = [1, 2, 3]
run = linreg.gradient_descent(
    x, y, 0.04, 40, [start], intercept=False
)


def f(t):  # Not a cost of linear regression.
    return (t - 1) ** 2 / 4 - np.cos(3 * t - 3) + 1


path = [start]
for _ in range(40):
    t = path[-1]
    slope = (t - 1) / 2 + 3 * np.sin(3 * t - 3)
    path.append(t - 0.04 * slope)

plot.side_by_side(
    plot.parabola(x, y, run.path, x_range=(-2.3, 4.3)),
    plot.curve(f, (-2.3, 4.3), path, "t", "f"),
).caption(
    plot.formula("θ₁ → {theta1:.2f}", theta1=run.theta[0]),
    plot.formula("t → {t:.2f}", t=path[-1]),
)
