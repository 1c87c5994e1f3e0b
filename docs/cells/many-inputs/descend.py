import linreg

x, y = linreg.datasets.ames(
    "area",
    "year",
    "lot",
    "basement",
    "garage",
)
z = linreg.standardise(x)

run = linreg.gradient_descent(
    z, y, learning_rate=0.5, steps=50
)
print(run.theta.round(1))
print(f"J = {run.costs[-1]:.1f}")
