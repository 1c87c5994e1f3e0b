import numpy as np

import linreg

# Hold back every fourth example.
held = np.arange(len(y)) % 4 == 3
line = linreg.fit(x[~held], y[~held])

h = line.predict(x[held])
misses = y[held] - h
print(np.abs(line.residuals).mean())
print(np.abs(misses).mean())
