def slope_limit(x):
    # Return the limit on α.
    return None
