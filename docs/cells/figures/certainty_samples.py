import numpy as np

import linreg
from linreg import controls, plot

n = controls.player("redraws", 200)
m = controls.choice("m", [10, 40, 160])
noise = controls.choice("noise (yen)", [150, 300])

# One row for each sample: the true line, plus fresh noise.
true = [-120, 40]
x = np.linspace(8, 32, m, endpoint=False)
random = np.random.default_rng(1)
ys = (
    true[0]
    + true[1] * x
    + random.normal(0, noise, (n + 1, m))
)

# The formula for the best line, on every row at once.
dx = x - x.mean()
slopes = ys @ dx / (dx @ dx)
intercepts = ys.mean(axis=1) - slopes * x.mean()
lines = np.column_stack([intercepts, slopes])
latest = linreg.fit(x, ys[-1])

data = linreg.datasets.japan_ice_cream()
labels = data.x_label, data.y_label
plot.side_by_side(
    plot.scatter(
        x,
        ys[-1],
        latest.theta,
        *labels,
        x_range=(6, 34),
        y_range=(-200, 1700),
    )
    .line(lines[-30:], style="faint")
    .line(true, "true line", "dashed"),
    plot.histogram(
        slopes,
        "slope θ₁",
        bins=32,
        x_range=(0, 80),
        y_range=(0, 100),
    ).points(slopes[-1:], [4], "this sample"),
).caption(
    plot.formula(
        "Spread of all slopes: {spread:.1f}\n"
        "This sample's standard error: {se:.1f}",
        se=latest.stderr[1],
        spread=slopes.std(),
    )
)
