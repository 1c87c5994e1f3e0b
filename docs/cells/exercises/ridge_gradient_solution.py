from linreg import gradient


def ridge_gradient(theta, x, y, penalty):
    m = len(y)
    d0, d1 = gradient(theta, x, y)
    extra = penalty / m * theta[1]
    return [d0, d1 + extra]
