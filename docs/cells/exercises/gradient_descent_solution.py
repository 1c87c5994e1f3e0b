from linreg import step


def gradient_descent(x, y, learning_rate, steps, start):
    theta = start
    for _ in range(steps):
        theta = step(theta, x, y, learning_rate)
    return theta
