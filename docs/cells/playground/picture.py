from linreg import plot

plot.side_by_side(
    plot.scatter(x, y, walk.theta),
    plot.cost_curve(walk),
)
