from linreg import controls, plot
from linreg.plot import formulas

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
theta = [
    controls.slider("θ₀", -1, 4, 2, step=0.1),
    controls.slider("θ₁", -1, 2, 0, step=0.1),
]

# J is half the mean area of the squares.
plot.scatter(
    x, y, theta, errors="squares", y_range=(-0.5, 5.5)
).caption(
    formulas.hypothesis(theta, decimals=1),
    formulas.cost_terms(theta, x, y),
)
