def hypothesis(theta, x):
    # theta[0] is θ0 and theta[1] is θ1.
    # Return the prediction for each x.
    return None
