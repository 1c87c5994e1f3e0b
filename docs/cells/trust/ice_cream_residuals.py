import linreg

data = linreg.datasets.japan_ice_cream()
theta = linreg.fit(data.x, data.y).theta

linreg.plot.residuals(data.x, data.y, theta, data.x_label)
