def larger(a, b):
    # Return a or b, using if.
    return None
