from linreg import controls, plot
from linreg.plot import formulas

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
theta = controls.point(
    "θ", (3.5, -1), x=(-2, 6), y=(-1.5, 3.5), step=0.1
)

# A point on the map is a line through the data.
plot.side_by_side(
    plot.contours(x, y, theta),
    plot.scatter(
        x, y, theta, errors="bars", y_range=(-1, 7)
    ),
).caption(
    formulas.cost(theta, x, y), formulas.hypothesis(theta)
)
