import linreg
from linreg import controls, plot
from linreg.plot import formulas

x, y = linreg.datasets.ames(
    "area", "year", "lot", "basement", "garage"
)
z = linreg.standardise(x)
rate = controls.slider("α", 0.05, 1, 0.1, step=0.05)

run = linreg.gradient_descent(z, y, rate, 20)

plot.cost_curve(
    run, x_range=(0, 20), y_range=(0, 40000)
).caption(formulas.stability(run))
