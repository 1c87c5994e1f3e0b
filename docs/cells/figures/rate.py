import linreg
from linreg import controls, plot
from linreg.plot import formulas

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
rate = controls.slider("α", 0.01, 0.55, 0.1, step=0.01)

# Always 30 steps from θ = (0, 0).
run = linreg.gradient_descent(x, y, rate, 30, [0, 0])

plot.side_by_side(
    plot.contours(
        x,
        y,
        path=run.path,
        x_range=(-1.4, 4),
        y_range=(-0.6, 3),
    ),
    plot.cost_curve(
        run, x_range=(0, 30), y_range=(0.05, 1000)
    ),
).caption(formulas.stability(run))
