import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
limit = linreg.learning_rate_limit(x)
print(f"α < {limit:.4f}")

for alpha in [0.47, 0.48]:
    run = linreg.gradient_descent(
        x,
        y,
        learning_rate=alpha,
        steps=200,
    )
    j = run.costs[-1]
    print("α =", alpha)
    print(f"  J = {j:.3f}")
