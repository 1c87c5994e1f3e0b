import numpy as np

import linreg

# Hold back every fourth example.
held = np.arange(len(y)) % 4 == 3
line = linreg.fit(x[~held], y[~held])

misses = y[held] - line.predict(x[held])
print(np.abs(line.residuals).mean())
print(np.abs(misses).mean())
