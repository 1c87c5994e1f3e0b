def hypothesis(theta, x):
    # theta[0] is θ0, theta[1] is θ1.
    # Return h for each x.
    return None
