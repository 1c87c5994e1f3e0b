import linreg
from linreg import controls, plot

data = linreg.datasets.japan_ice_cream()
x, y = data
ring = controls.point(
    "drag me", (30, 300), x=(15, 35), y=(0, 1600)
)
n = controls.player("step", 50, 50, autoplay=True)

# The first guess runs from (0, 1200) to the ring.
guess = [1200, (ring[1] - 1200) / ring[0]]

# Learn with x standardised, then convert back.
z = linreg.standardise(x)
start = [guess[0] + guess[1] * x.mean(), guess[1] * x.std()]
run = linreg.gradient_descent(z, y, 0.18, 50, start)
w0, w1 = run.path[min(n, run.steps)]
theta = [w0 - w1 * x.mean() / x.std(), w1 / x.std()]

plot.scatter(
    x,
    y,
    theta,
    data.x_label,
    data.y_label,
    reference=guess,
    handles=[ring],
    x_range=(5, 36),
    y_range=(-50, 1650),
).caption(
    plot.formula(
        "y = {theta1:5.1f} x {theta0:+.0f}",
        theta0=theta[0],
        theta1=theta[1],
    )
)
