from linreg import hypothesis


def r_squared(theta, x, y):
    residuals = y - hypothesis(theta, x)
    left = (residuals**2).sum()
    total = ((y - y.mean()) ** 2).sum()
    return 1 - left / total
