import numpy as np

import linreg
from linreg import controls, plot

degree = controls.slider("degree", 1, 9, 1)

data = linreg.datasets.japan_ice_cream("high", "year")
x, year = data.x.T
y = data.y
train = year == 2014


def inputs(x, d):
    return linreg.powers((x - 20) / 10, d)


# Fit every degree to 2014 alone.
degrees = np.arange(1, 10)
thetas, seen, unseen = {}, [], []
for d in degrees:
    z = inputs(x, d)
    thetas[d] = linreg.fit(z[train], y[train]).theta
    seen.append(linreg.rmse(thetas[d], z[train], y[train]))
    unseen.append(
        linreg.rmse(thetas[d], z[~train], y[~train])
    )


def h(x):
    return linreg.hypothesis(
        thetas[degree], inputs(x, degree)
    )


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
        a=seen[degree - 1],
        b=unseen[degree - 1],
    )
)
