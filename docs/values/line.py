import linreg

ice_cream = linreg.datasets.japan_ice_cream()
ice_cream_line = linreg.fit(ice_cream.x, ice_cream.y).theta
