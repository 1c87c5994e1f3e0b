def fit(x, y):
    x_bar, y_bar = x.mean(), y.mean()
    dx = x - x_bar
    dy = y - y_bar
    top = (dx * dy).sum()
    theta1 = top / (dx**2).sum()
    theta0 = y_bar - theta1 * x_bar
    return [theta0, theta1]
