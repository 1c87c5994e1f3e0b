from linreg import hypothesis


def r_squared(theta, x, y):
    h = hypothesis(theta, x)
    residuals = y - h
    # Return R², a single number.
    return None
