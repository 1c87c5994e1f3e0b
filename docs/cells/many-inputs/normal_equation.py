import linreg

x, y = linreg.datasets.ames("area", "year")
X = np.column_stack([np.ones(len(x)), x])

theta = np.linalg.solve(X.T @ X, X.T @ y)
for j, value in enumerate(theta):
    print(f"θ{j} = {value:.3f}")

r2 = linreg.r_squared(theta, x, y)
print(f"R² = {r2:.2f}")
