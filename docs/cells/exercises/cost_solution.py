from linreg import hypothesis


def cost(theta, x, y):
    m = len(x)
    h = hypothesis(theta, x)
    errors = h - y
    return (errors**2).sum() / (2 * m)
