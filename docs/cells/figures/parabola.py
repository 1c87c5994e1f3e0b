from linreg import controls, plot
from linreg.plot import formulas

x = [1, 2, 3]
y = [1, 2, 3]
theta1 = controls.slider("θ₁", -0.5, 2.5, 0.5, step=0.1)
theta = [0, theta1]

# Each line is one point on the graph of J.
line = plot.scatter(
    x,
    y,
    theta,
    errors="bars",
    x_range=(0, 3.5),
    y_range=(-1, 7),
)
cost_graph = plot.parabola(
    x, y, theta1, x_range=(-0.7, 2.7)
)
plot.side_by_side(line, cost_graph).caption(
    plot.formula("h(x) = {theta1:5.2f} x", theta1=theta1),
    formulas.cost_terms(theta, x, y),
)
