from linreg import hypothesis


def rmse(theta, x, y):
    errors = hypothesis(theta, x) - y
    # Return the RMSE, one number.
    return None
