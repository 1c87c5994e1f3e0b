def slope_cost(theta1, x, y):
    m = len(x)
    # Return J, a single number.
    return None
