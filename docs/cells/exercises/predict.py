def predict(theta, x):
    # x has m rows and n columns.
    # theta holds θ0, then n slopes.
    # Return the m predictions.
    return None
