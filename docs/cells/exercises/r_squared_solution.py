from linreg import hypothesis


def r_squared(theta, x, y):
    h = hypothesis(theta, x)
    residuals = y - h
    left = (residuals**2).sum()
    dy = y - y.mean()
    total = (dy**2).sum()
    return 1 - left / total
