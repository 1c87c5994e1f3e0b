from linreg import gradient


def step(theta, x, y, learning_rate):
    # gradient(theta, x, y) gives
    # [∂J/∂θ0, ∂J/∂θ1].
    # Return the new [θ0, θ1].
    return None
