import linreg
from linreg import controls, plot

data = linreg.datasets.ice_cream()
theta0 = controls.slider("θ₀", 0.2, 0.6, 0.45, 0.005)
theta1 = controls.slider("θ₁", -0.01, 0.015, -0.002, 0.0002)

plot.scatter(
    data.x,
    data.y,
    [theta0, theta1],
    data.x_label,
    data.y_label,
    y_range=(0.18, 0.62),
).caption(
    plot.formula(
        "h(x) = {theta0:.3f} {theta1:+.4f} x",
        theta0=theta0,
        theta1=theta1,
    )
)
