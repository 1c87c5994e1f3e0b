z = linreg.standardise(x)
run = linreg.gradient_descent(
    z, y, learning_rate=1, steps=1
)
w0, w1 = run.theta
print(f"w = {w0:.2f}, {w1:.2f}")

# Back to square feet
theta1 = w1 / x.std()
theta0 = w0 - theta1 * x.mean()
print(f"θ = {theta0:.2f}, {theta1:.4f}")

j = linreg.cost([theta0, theta1], x, y)
print(f"J = {j:.2f}")
