from linreg import plot

plot.scatter(
    [0, 1, 2, 3],
    [1, 3, 4, 4],
    [1, 1],  # line A
    reference=[1.5, 1],  # line B
    y_range=(0, 5),
)
