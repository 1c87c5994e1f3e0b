import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

theta = linreg.gradient_descent(x, y).theta
linreg.plot.scatter(x, y, theta)
