import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

run = linreg.gradient_descent(x, y)
linreg.plot.scatter(x, y, run.theta)
