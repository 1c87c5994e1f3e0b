from linreg import cost


def best_slope(slopes, x, y):
    # cost([0, s], x, y) is J for slope s.
    # Return the slope with the lowest J.
    return None
