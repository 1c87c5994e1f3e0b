import linreg
from linreg import controls, plot
from linreg.plot import formulas

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
rate = 0.1
start = controls.point(
    "start", (0, 0), x=(-2, 5), y=(-1.5, 3.5)
)
n = controls.player("step", 100)

run = linreg.gradient_descent(x, y, rate, 100, start)
theta = run.path[min(n, run.steps)]

plot.side_by_side(
    plot.contours(x, y, start, path=run.path, at=n),
    plot.scatter(x, y, theta, y_range=(-2, 8)),
    plot.cost_curve(
        run, at=n, x_range=(0, 100), y_range=(0.05, 100)
    ),
).caption(
    formulas.cost(theta, x, y),
    formulas.update(theta, x, y, rate),
)
