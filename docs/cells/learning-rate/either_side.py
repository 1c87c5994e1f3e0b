import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
print("α <", linreg.learning_rate_limit(x))

for alpha in [0.47, 0.48]:
    run = linreg.gradient_descent(x, y, alpha, steps=200)
    print(f"α = {alpha}", end="  ")
    print(f"J = {run.costs[-1]:.3f}")
