def fit(x, y):
    # Return the best [θ0, θ1].
    return None
