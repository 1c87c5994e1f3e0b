from linreg import plot

plot.scatter([0, 1, 2, 3], [6, 4, 2, 0], [6, -2])
