import linreg
from linreg import controls, plot
from linreg.plot import formulas

data = linreg.datasets.ice_cream()
theta = [
    controls.slider("θ₀", 0.2, 0.6, 0.45, step=0.005),
    controls.slider(
        "θ₁", -0.01, 0.015, -0.002, step=0.0002
    ),
]

plot.scatter(
    data.x,
    data.y,
    theta,
    data.x_label,
    data.y_label,
    y_range=(0.18, 0.62),
).caption(formulas.hypothesis(theta, decimals=4))
