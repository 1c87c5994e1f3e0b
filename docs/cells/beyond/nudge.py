def J(theta):
    u = predict(theta, x) - y
    return (u**2).mean() / 2


slopes = np.zeros((3, 3))
for place in np.ndindex(3, 3):
    moved = start.copy()
    moved[place] += 1e-7
    rise = J(moved) - J(start)
    slopes[place] = rise / 1e-7
slopes.round(4)
