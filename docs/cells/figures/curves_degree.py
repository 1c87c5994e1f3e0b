import numpy as np

import linreg
from linreg import controls, plot

degree = controls.slider("degree", 1, 9, 1)

data = linreg.datasets.japan_ice_cream("high", "year")
x, year = data.x.T
y = data.y
train = year == 2014


def inputs(x):
    return linreg.powers((x - 20) / 10, degree)


# Train on 2014 alone.
z = inputs(x)
best = linreg.fit(z[train], y[train])


def h(x):
    return best.predict(inputs(x))


# NumPy fits the same curves, fast enough to do all nine.
degrees = np.arange(1, 10)
t = (x - 20) / 10
curves = [
    np.polyfit(t[train], y[train], d) for d in degrees
]
errors = np.array([np.polyval(c, t) - y for c in curves])
seen = np.sqrt(np.mean(errors[:, train] ** 2, axis=1))
unseen = np.sqrt(np.mean(errors[:, ~train] ** 2, axis=1))

labels = data.x_labels[0], data.y_label
plot.side_by_side(
    plot.scatter(
        x[train],
        y[train],
        h,
        *labels,
        x_range=(6, 36),
        y_range=(0, 1700),
    ).points(x[~train], y[~train], "other years", "faint"),
    plot.series(
        degrees,
        {"2014": seen, "other years": unseen},
        "degree",
        "RMSE (yen)",
        at=degree,
        y_range=(0, 300),
    ),
).caption(
    plot.formula(
        "RMSE, 2014: {a:.0f}\nRMSE, other years: {b:.0f}",
        a=linreg.rmse(best.theta, z[train], y[train]),
        b=linreg.rmse(best.theta, z[~train], y[~train]),
    )
)
