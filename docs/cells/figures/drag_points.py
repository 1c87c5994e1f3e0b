import linreg
from linreg import controls, plot
from linreg.plot import formulas

box = {"x": (-1, 4), "y": (0, 6), "step": 0.1}
points = [
    controls.point("point 1", (0, 1), **box),
    controls.point("point 2", (1, 3), **box),
    controls.point("point 3", (2, 4), **box),
    controls.point("point 4", (3, 4), **box),
]
x = [point[0] for point in points]
y = [point[1] for point in points]

# If all x are equal, no single line is best.
theta = linreg.fit(x, y).theta if max(x) > min(x) else None

plot.scatter(
    x, y, theta, errors="bars", handles=points
).caption(formulas.exact(x, y))
