from linreg import hypothesis


def cost(theta, x, y):
    m = len(x)
    h = hypothesis(theta, x)
    # Return J, a single number.
    return None
