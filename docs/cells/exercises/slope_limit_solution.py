def slope_limit(x):
    return 2 / (x**2).mean()
