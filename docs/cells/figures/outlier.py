import linreg
from linreg import controls, plot
from linreg.plot import formulas

x = [1, 2, 3, 4, 5, 6, 7]
y = [2.4, 3.2, 3.3, 4.2, 4.4, 5.1, 5.4]
moved = controls.point(
    "movable point", (8, 4.5), x=(0, 10), y=(0, 10)
)
# The dashed line ignores the movable point.
without = linreg.fit(x, y).theta

x, y = [*x, moved[0]], [*y, moved[1]]
theta = linreg.fit(x, y).theta
plot.scatter(
    x,
    y,
    theta,
    errors="squares",
    reference=without,
    handles=[moved],
).caption(formulas.cost(theta, x, y))
