from linreg import controls, plot
from linreg.plot import formulas

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
theta = controls.point(
    "θ", (0.9, 0.4), x=(-1.5, 4.5), y=(-1, 3), step=0.1
)

# The arrow is the gradient. It points uphill.
plot.contours(x, y, theta, arrow=True).caption(
    formulas.cost(theta, x, y),
    formulas.gradient(theta, x, y),
)
