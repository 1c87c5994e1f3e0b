import numpy as np

for shift in [0, 1e9]:
    t = np.arange(4) + shift
    mean = t.mean()
    a = (t**2).mean() - mean**2
    b = ((t - mean) ** 2).mean()
    print(a, b)
