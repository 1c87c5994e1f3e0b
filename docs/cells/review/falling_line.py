from linreg import plot

x = [0, 1, 2, 3]
y = [6, 4, 2, 0]
plot.scatter(x, y, [6, -2])
