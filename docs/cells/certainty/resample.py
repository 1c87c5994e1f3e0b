import numpy as np

from linreg import fit, plot

random = np.random.default_rng(0)
slopes = []
for _ in range(500):
    # Draw 120 row numbers.
    rows = random.choice(120, 120)
    best = fit(x[rows], y[rows])
    slopes.append(best.theta[1])

print(np.std(slopes).round(1))
plot.histogram(slopes, "slope θ₁")
