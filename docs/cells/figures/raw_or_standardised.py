import linreg
from linreg import controls, plot
from linreg.plot import formulas

size, price = linreg.datasets.houses()
kind = controls.choice("x", ["raw", "standardised"])
n = controls.player("step", 30)

if kind == "raw":
    rate = 1e-7
    view = {"x_range": (-220, 130), "y_range": (-0.03, 0.4)}
else:
    size = linreg.standardise(size)
    rate = 0.25
    view = {"x_range": (-90, 600), "y_range": (-130, 330)}
run = linreg.gradient_descent(size, price, rate, 30)

plot.side_by_side(
    plot.contours(size, price, path=run.path, at=n, **view),
    plot.cost_curve(run, at=n, y_range=(300, 60000)),
).caption(formulas.progress(run, size, price, n))
