import linreg
from linreg import datasets, powers

x, y = datasets.japan_ice_cream()
print(powers(x, 2)[:3])

for degree in [1, 2]:
    table = powers(x, degree)
    best = linreg.fit(table, y)
    print(best.theta.round(1))
