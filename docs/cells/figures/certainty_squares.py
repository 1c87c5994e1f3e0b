import numpy as np

from linreg import controls, plot

share = controls.slider("outliers (%)", 0, 10, 0, step=2)

# 200 samples. An outlier has 8 times the noise.
x = np.linspace(8, 32, 15)
random = np.random.default_rng(1)
noise = random.normal(0, 150, (200, 15))
noise[random.uniform(0, 100, noise.shape) < share] *= 8
ys = -120 + 40 * x + noise

dx = x - x.mean()
by_squares = ys @ dx / (dx @ dx)

# Absolute errors: the best line joins two of the points.
a, b = np.triu_indices(15, 1)
slopes = (ys[:, b] - ys[:, a]) / (x[b] - x[a])
intercepts = ys[:, a] - slopes * x[a]
totals = sum(
    abs(intercepts + slopes * x[i] - ys[:, [i]])
    for i in range(15)
)
by_absolute = slopes[range(200), totals.argmin(axis=1)]

axes = {"bins": 30, "x_range": (-5, 85), "y_range": (0, 60)}
plot.side_by_side(
    plot.histogram(by_squares, "slope, by squares", **axes),
    plot.histogram(
        by_absolute, "slope, by absolute errors", **axes
    ),
).caption(
    plot.formula(
        "Spread, squares: {a:.1f}\n"
        "Spread, absolute errors: {b:.1f}",
        a=by_squares.std(),
        b=by_absolute.std(),
    )
)
