def slope_limit(x):
    # Return the limit on α for h = θ1x.
    return None
