import linreg
from linreg import controls, plot

penalty = controls.slider("λ", 1e-7, 1e3, 1e-7, log=True)

data = linreg.datasets.japan_ice_cream("high", "year")
x, year = data.x.T
y = data.y
train = year == 2014


def inputs(x):
    return linreg.powers((x - 20) / 10, 9)


z = inputs(x)
theta = linreg.ridge(z[train], y[train], penalty)

plot.scatter(
    x[train],
    y[train],
    lambda x: linreg.hypothesis(theta, inputs(x)),
    data.x_labels[0],
    data.y_label,
    x_range=(6, 36),
    y_range=(0, 1700),
).points(
    x[~train], y[~train], "other years", "faint"
).caption(
    plot.formula(
        "RMSE, training: {a:.0f}\n"
        "RMSE, validation: {b:.0f}",
        a=linreg.rmse(theta, z[train], y[train]),
        b=linreg.rmse(theta, z[~train], y[~train]),
    ),
    plot.formula(
        "Largest slope: {size:.0f}",
        size=abs(theta[1:]).max(),
    ),
)
