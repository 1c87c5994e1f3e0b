def fit(x, y):
    dx = x - x.mean()
    dy = y - y.mean()
    theta1 = (dx * dy).sum() / (dx**2).sum()
    theta0 = y.mean() - theta1 * x.mean()
    return [theta0, theta1]
