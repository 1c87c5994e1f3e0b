from linreg import plot

plot.scatter(
    [0, 2, 4],
    [1, 2, 3],
    [1, 0.5],
    x_range=(-0.5, 4.5),
    y_range=(0, 4),
)
