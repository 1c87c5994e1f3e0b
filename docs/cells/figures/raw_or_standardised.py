import linreg
from linreg import controls, plot
from linreg.plot import formulas

x, y = linreg.datasets.houses()
kind = controls.choice("x", ["raw", "standardised"])
n = controls.player("step", 30)

if kind == "raw":
    rate, across, up = 1e-7, (-220, 130), (-0.03, 0.4)
else:
    x = linreg.standardise(x)
    rate, across, up = 0.25, (-90, 600), (-130, 330)
run = linreg.gradient_descent(x, y, rate, 30, [0, 0])

plot.side_by_side(
    plot.contours(
        x,
        y,
        path=run.path,
        at=n,
        x_range=across,
        y_range=up,
    ),
    plot.cost_curve(run, at=n, y_range=(300, 60000)),
).caption(formulas.progress(run, x, y, n))
