import linreg
from linreg import controls, plot
from linreg.plot import formulas

number = controls.choice("data set", [1, 2, 3, 4])
x, y = linreg.datasets.anscombe(number)
best = linreg.fit(x, y)

# All four sets are drawn on the same axes.
plot.side_by_side(
    plot.scatter(
        x, y, best.theta, x_range=(2, 20), y_range=(2, 14)
    ),
    plot.residuals(
        x, y, best.theta, x_range=(2, 20), y_range=(-4, 4)
    ),
).caption(
    formulas.hypothesis(best.theta),
    plot.formula("R² = {r2:.2f}", r2=best.r2),
)
