z = linreg.standardise(x)
run = linreg.gradient_descent(
    z, y, learning_rate=1, steps=1
)
w0, w1 = run.theta
print(f"w = {w0:.2f}, {w1:.2f}")

# Back to square feet
t1 = w1 / x.std()
t0 = w0 - t1 * x.mean()
print(f"θ = {t0:.2f}, {t1:.4f}")

j = linreg.cost([t0, t1], x, y)
print(f"J = {j:.2f}")
