import numpy as np

import linreg

# Hold out every fifth example.
held = np.arange(len(y)) % 5 == 4
x_fit, y_fit = x[~held], y[~held]
x_new, y_new = x[held], y[held]
best = linreg.fit(x_fit, y_fit).theta

print(linreg.rmse(best, x_fit, y_fit))
print(linreg.rmse(best, x_new, y_new))
