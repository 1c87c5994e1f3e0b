import numpy as np

import linreg
from linreg import controls, plot

m = controls.slider("months m", 12, 84, 12, step=12)

# Put 2014 first, and train on the first m months.
data = linreg.datasets.japan_ice_cream()
x, y = np.roll(data.x, -60), np.roll(data.y, -60)


def inputs(x):
    return linreg.powers((x - 20) / 10, 9)


z = inputs(x)
best = linreg.fit(z[:m], y[:m])

plot.scatter(
    x[:m],
    y[:m],
    lambda x: best.predict(inputs(x)),
    data.x_label,
    data.y_label,
    x_range=(6, 36),
    y_range=(0, 1700),
).points(x[m:], y[m:], "other years", "faint").caption(
    plot.formula(
        "RMSE, training: {a:.0f}\n"
        "RMSE, validation: {b:.0f}",
        a=linreg.rmse(best.theta, z[:m], y[:m]),
        b=linreg.rmse(best.theta, z[m:], y[m:]),
    )
)
