import linreg
from linreg import controls, plot

x = y = [1, 2, 3]
rate = controls.slider("α", 0.01, 0.45, 0.1, step=0.01)

run = linreg.gradient_descent(
    x, y, rate, 8, [0], intercept=False
)

plot.parabola(x, y, run.path, x_range=(-0.7, 2.7)).caption(
    plot.formula(
        "θ₁: 0 → {theta1:.3f}", theta1=run.theta[0]
    ),
    plot.formula(
        "J: {J_start:.3f} → {J:.3f}",
        J_start=run.costs[0],
        J=run.costs[-1],
    ),
)
