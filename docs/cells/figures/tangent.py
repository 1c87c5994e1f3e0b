import linreg
from linreg import controls, plot

x = [1, 2, 3]
y = [1, 2, 3]
theta1 = controls.slider("θ₁", -0.5, 2.5, 2, step=0.1)

# The line passes through the origin, so θ₀ is 0.
theta = [0, theta1]
numbers = plot.formula(
    "J = {J:<5.3f}   dJ/dθ₁ = {slope:.2f}",
    J=linreg.cost(theta, x, y),
    slope=linreg.gradient(theta, x, y)[1],
)

plot.parabola(
    x, y, theta1, tangent=True, x_range=(-0.7, 2.7)
).caption(numbers)
