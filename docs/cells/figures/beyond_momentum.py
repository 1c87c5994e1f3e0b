import numpy as np

import linreg
from linreg import controls, plot

beta = controls.slider("β", 0, 0.95, 0, step=0.05)
n = controls.player("step", 50, 50)

x = np.array([2.0, 3, 4, 5])
y = np.array([1.0, 3, 4, 4])
rate, start = 0.1, np.array([4.0, 0.2])
plain = linreg.gradient_descent(x, y, rate, 50, start)

# Each move keeps a share β of the move before.
path, move = [start], 0
for _ in range(50):
    move = beta * move - rate * linreg.gradient(
        path[-1], x, y
    )
    path.append(path[-1] + move)

plot.contours(
    x,
    y,
    path=path,
    at=n,
    x_range=(-3, 5),
    y_range=(-1.2, 2),
).points(*plain.path[[n]].T, "no momentum", "ring").caption(
    plot.formula(
        "With momentum: J = {J:.3f}\n"
        "Without: J = {J_plain:.3f}",
        J=linreg.cost(path[n], x, y),
        J_plain=plain.costs[n],
    )
)
