from linreg import step


def gradient_descent(x, y, learning_rate, steps, start):
    theta = start
    # step(...) gives the next θ.
    # Return the last θ.
    return None
