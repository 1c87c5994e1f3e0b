import numpy as np

# Shuffle the row numbers
rng = np.random.default_rng(seed=0)
rows = rng.permutation(len(x))
test = rows[2000:]

for m in [2, 20, 2000]:
    train = rows[:m]
    line = linreg.fit(x[train], y[train])
    r2 = linreg.r_squared(line.theta, x[test], y[test])
    print(f"{m:4}  {line.r2:.2f}  {r2:.2f}")
