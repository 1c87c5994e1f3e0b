import numpy as np

import linreg

x, y = linreg.datasets.ames()

# Shuffle the row numbers
rng = np.random.default_rng(seed=0)
rows = rng.permutation(len(x))
test = rows[2000:]

print("   m train  test")
for m in [2, 20, 2000]:
    train = rows[:m]
    xs, ys = x[train], y[train]
    t = linreg.fit(xs, ys).theta
    a = linreg.r_squared(t, xs, ys)

    xs, ys = x[test], y[test]
    b = linreg.r_squared(t, xs, ys)
    print(f"{m:4} {a:5.2f} {b:5.2f}")
