import linreg
from linreg import controls, plot
from linreg.plot import formulas

data = linreg.datasets.ice_cream()
theta = [
    controls.slider("θ₀", 100, 250, 200, step=1),
    controls.slider("θ₁", -4, 8, -1, step=0.1),
]

plot.scatter(
    data.x,
    data.y,
    theta,
    data.x_label,
    data.y_label,
    y_range=(90, 280),
).caption(formulas.hypothesis(theta, decimals=1))
