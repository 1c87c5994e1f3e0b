import linreg

ice_cream = linreg.datasets.ice_cream()
ice_cream_line = linreg.fit(ice_cream.x, ice_cream.y).theta
