run = linreg.gradient_descent(
    x,
    y,
    learning_rate=1e-7,
    steps=1500,
)
for k in [0, 10, 100, 1500]:
    j = run.costs[k]
    print(f"{k:4}  J = {j:.2f}")
print("θ =", run.theta.round(4))
