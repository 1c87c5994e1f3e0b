from linreg import cost


def best_slope(slopes, x, y):
    best = slopes[0]
    for s in slopes:
        j = cost([0, s], x, y)
        if j < cost([0, best], x, y):
            best = s
    return best
