import linreg
from linreg import controls, plot
from linreg.plot import formulas

x, y = linreg.datasets.ames()
x = linreg.standardise(x)
size = controls.choice("batch size", [1, 10, 100], 10)

# The dashed run uses every house at every step.
full = linreg.gradient_descent(x, y, 0.1, 60)
run = linreg.gradient_descent(
    x, y, 0.1, 60, batch_size=size
)

plot.side_by_side(
    plot.contours(
        x,
        y,
        path=run.path,
        reference=full.path,
        x_range=(-20, 265),
        y_range=(-50, 140),
        symbol="w",
    ),
    plot.cost_curve(
        run, reference=full, y_range=(0, 21000)
    ),
).caption(formulas.progress(run, x, y, symbol="w"))
