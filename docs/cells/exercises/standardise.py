def standardise(x):
    # Return x with a mean of 0 and
    # a standard deviation of 1.
    return None
