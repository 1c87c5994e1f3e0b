from linreg import hypothesis


def gradient(theta, x, y):
    errors = hypothesis(theta, x) - y
    d0 = errors.mean()
    d1 = (errors * x).mean()
    return [d0, d1]
