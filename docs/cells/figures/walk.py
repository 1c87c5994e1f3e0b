import linreg
from linreg import controls, plot
from linreg.plot import formulas

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
rate = 0.1
start = controls.point(
    "start", (0, 0), x=(-2, 5.5), y=(-1.5, 3.5), step=0.1
)
n = controls.player("step", 300)

run = linreg.gradient_descent(x, y, rate, 300, start)
n = min(n, run.steps)  # A diverging run ends early.
theta = run.path[n]

plot.side_by_side(
    plot.contours(x, y, start, path=run.path, at=n),
    plot.scatter(x, y, theta, y_range=(-1, 7)),
    plot.cost_curve(
        run, at=n, x_range=(0, 300), y_range=(0.05, 100)
    ),
).caption(
    plot.formula("J = {J:.3f}", J=run.costs[n]),
    formulas.update(theta, x, y, rate),
)
