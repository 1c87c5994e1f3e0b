from linreg import gradient


def step(theta, x, y, learning_rate):
    d0, d1 = gradient(theta, x, y)
    temp0 = theta[0] - learning_rate * d0
    temp1 = theta[1] - learning_rate * d1
    return [temp0, temp1]
