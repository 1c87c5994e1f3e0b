import linreg
from linreg import controls, plot
from linreg.plot import formulas

size, price = linreg.datasets.houses()
kind = controls.choice("x", ["raw", "standardised"])
n = controls.player("step", 30)

if kind == "raw":
    rate, symbol = 1e-7, "θ"
    view = {"x_range": (-220, 130), "y_range": (-0.03, 0.4)}
else:
    size = linreg.standardise(size)
    rate, symbol = 0.25, "w"
    view = {"x_range": (-90, 600), "y_range": (-130, 330)}
run = linreg.gradient_descent(size, price, rate, 30)

plot.side_by_side(
    plot.contours(
        size,
        price,
        path=run.path,
        at=n,
        symbol=symbol,
        **view,
    ),
    plot.cost_curve(run, at=n, y_range=(300, 60000)),
).caption(formulas.progress(run, size, price, n, symbol))
