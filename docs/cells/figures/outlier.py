from itertools import combinations

import numpy as np

import linreg
from linreg import controls, plot

moved = controls.point(
    "movable point", (8, 4.5), x=(0, 10), y=(0, 10)
)
x = np.array([1, 2, 3, 4, 5, 6, 7, moved[0]])
y = np.array([2.4, 3.2, 3.3, 4.2, 4.4, 5.1, 5.4, moved[1]])
squared = linreg.fit(x, y).theta

# A best line for absolute errors joins two points.
lines = []
for i, k in combinations(range(len(x)), 2):
    if x[i] != x[k]:
        slope = (y[k] - y[i]) / (x[k] - x[i])
        lines.append([y[i] - slope * x[i], slope])
absolute = min(
    lines, key=lambda t: abs(t[0] + t[1] * x - y).sum()
)

plot.scatter(
    x, y, squared, errors="squares", handles=[moved]
).line(squared, "squared errors").line(
    absolute, "absolute errors", "dashed"
)
