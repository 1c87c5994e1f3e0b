def hypothesis(theta, x):
    return theta[0] + theta[1] * x
