def units(theta, x):
    w, b = theta[0], theta[1]
    return g(np.outer(x, w) + b)


def predict(theta, x):
    v = theta[2]
    return units(theta, x) @ v


def gradient(theta, x, y):
    v = theta[2]
    a = units(theta, x)
    u = a @ v - y
    link = v * a * (1 - a)
    dw = (u * x) @ link
    db = u @ link
    dv = u @ a
    sums = np.array([dw, db, dv])
    return sums / len(y)


load = datasets.japan_ice_cream
data = load("month", years=2014)
x = (data.x - 6.5) / 3.5
y = data.y / 1000

random = np.random.default_rng(3)
start = random.normal(0, 2, (3, 3))
gradient(start, x, y).round(4)
