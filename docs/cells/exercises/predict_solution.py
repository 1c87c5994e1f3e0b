def predict(theta, x):
    return theta[0] + x @ theta[1:]
