from linreg import hypothesis


def r_squared(theta, x, y):
    residuals = y - hypothesis(theta, x)
    # Return R², a single number.
    return None
