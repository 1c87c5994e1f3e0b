import linreg
from linreg import controls, plot

data = linreg.datasets.japan_ice_cream()
theta = [
    controls.slider("θ₀", -500, 900, 300, step=10),
    controls.slider("θ₁", -20, 70, 10, step=1),
]
j = linreg.cost(theta, data.x, data.y)

plot.scatter(
    data.x,
    data.y,
    theta,
    data.x_label,
    data.y_label,
    errors="bars",
    x_range=(0, 36),
    y_range=(-300, 1650),
).caption(plot.formula("J = {J:.0f}", J=j))
