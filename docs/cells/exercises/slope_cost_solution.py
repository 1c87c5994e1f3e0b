def slope_cost(theta1, x, y):
    m = len(x)
    errors = theta1 * x - y
    total = (errors**2).sum()
    return total / (2 * m)
