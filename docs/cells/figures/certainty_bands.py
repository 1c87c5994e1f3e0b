import numpy as np

import linreg
from linreg import controls, plot

m = controls.slider("m", 10, 500, 10, step=10)

# The first m points of one large sample.
random = np.random.default_rng(3)
x = random.uniform(8, 32, 500)[:m]
y = -120 + 40 * x + random.normal(0, 150, m)
best = linreg.fit(x, y)
h = best.predict
s = np.sqrt((best.residuals**2).sum() / (m - 2))


def line_doubt(new_x):
    z = (new_x - x.mean()) / x.std()
    return 2 * s * np.sqrt((1 + z**2) / m)


def point_doubt(new_x):
    return np.hypot(line_doubt(new_x), 2 * s)


data = linreg.datasets.japan_ice_cream()
figure = plot.scatter(
    x,
    y,
    best.theta,
    data.x_label,
    data.y_label,
    x_range=(0, 40),
    y_range=(-500, 2200),
)
for doubt, name in [
    (point_doubt, "range for the next point"),
    (line_doubt, "range for the true line"),
]:
    figure = figure.band(
        lambda t, d=doubt: h(t) - d(t),
        lambda t, d=doubt: h(t) + d(t),
        name,
    )
figure.caption(
    plot.formula(
        "At 20 °C, in yen:\n"
        "true line: ±{a:.0f}\n"
        "next point: ±{b:.0f}",
        a=line_doubt(20),
        b=point_doubt(20),
    )
)
