import linreg
from linreg import controls, plot
from linreg.plot import formulas

data = linreg.datasets.japan_ice_cream()
theta = [
    controls.slider("θ₀", -500, 900, 600, step=10),
    controls.slider("θ₁", -20, 70, 0, step=1),
]

plot.scatter(
    data.x,
    data.y,
    theta,
    data.x_label,
    data.y_label,
    x_range=(0, 36),
    y_range=(-300, 1650),
).caption(formulas.hypothesis(theta, decimals=0))
