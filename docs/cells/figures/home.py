import linreg
from linreg import controls, plot
from linreg.plot import formulas

x = [-0.6, -0.2, 0.3, 0.7, 1.1, 1.6, 2.0, 2.5]
y = [1.1, 1.0, 2.1, 1.9, 3.0, 2.8, 3.9, 3.8]
start = controls.point(
    "drag me", (-1.2, -0.3), x=(-2.5, 5), y=(-1.5, 3.5)
)
n = controls.player("step", 50, 50, autoplay=True)

# Each step goes a little further downhill.
run = linreg.gradient_descent(x, y, 0.25, 50, start)
theta = run.path[min(n, run.steps)]

plot.side_by_side(
    plot.contours(x, y, start, path=run.path, at=n),
    plot.scatter(
        x,
        y,
        theta,
        errors="bars",
        reference=start,
        y_range=(-2.5, 5.5),
    ),
    plot.cost_curve(
        run, at=n, x_range=(0, 50), y_range=(0.02, 100)
    ),
).caption(formulas.hypothesis(theta))
