import linreg
from linreg import datasets

x, y = datasets.japan_ice_cream()
linreg.fit(x, y)
