from linreg import hypothesis


def gradient(theta, x, y):
    errors = hypothesis(theta, x) - y
    # Return [∂J/∂θ0, ∂J/∂θ1].
    return None
