import linreg
from linreg.datasets import ames

x, y = ames("area", "year")
ones = np.ones(len(x))
X = np.column_stack([ones, x])

t = np.linalg.solve(X.T @ X, X.T @ y)
for j in range(3):
    print(f"θ{j} = {t[j]:.3f}")

r2 = linreg.r_squared(t, x, y)
print(f"R² = {r2:.2f}")
