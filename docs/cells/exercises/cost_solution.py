from linreg import hypothesis


def cost(theta, x, y):
    m = len(x)
    h = hypothesis(theta, x)
    errors = h - y
    total = (errors**2).sum()
    return total / (2 * m)
