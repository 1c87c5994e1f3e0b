from linreg import gradient


def step(theta, x, y, learning_rate):
    d0, d1 = gradient(theta, x, y)
    alpha = learning_rate
    temp0 = theta[0] - alpha * d0
    temp1 = theta[1] - alpha * d1
    return [temp0, temp1]
