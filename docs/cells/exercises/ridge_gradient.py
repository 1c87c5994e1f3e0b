from linreg import gradient


def ridge_gradient(theta, x, y, penalty):
    m = len(y)
    d0, d1 = gradient(theta, x, y)
    # Add the penalty's slope.
    # Return both derivatives.
    return None
