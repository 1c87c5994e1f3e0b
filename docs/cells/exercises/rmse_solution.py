from linreg import hypothesis


def rmse(theta, x, y):
    errors = hypothesis(theta, x) - y
    squares = errors**2
    return squares.mean() ** 0.5
