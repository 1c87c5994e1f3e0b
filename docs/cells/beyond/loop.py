def step(theta, x, y, learning_rate):
    d = gradient(theta, x, y)
    return theta - learning_rate * d


def gradient_descent(x, y, learning_rate, steps, start):
    theta = start
    for _ in range(steps):
        theta = step(theta, x, y, learning_rate)
    return theta
