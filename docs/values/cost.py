import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

ice_cream = linreg.datasets.japan_ice_cream()
ice_cream_lowest = linreg.cost(linreg.fit(*ice_cream).theta, *ice_cream)
