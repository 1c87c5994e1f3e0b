from linreg import cost


def best_slope(slopes, x, y):
    # J is cost([0, s], x, y).
    # Return the s with the lowest J.
    return None
