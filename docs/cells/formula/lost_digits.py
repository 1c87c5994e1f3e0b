for offset in [0, 1e9]:
    t = np.array([0.0, 1, 2, 3]) + offset
    direct = np.mean(t**2) - t.mean() ** 2
    centred = np.mean((t - t.mean()) ** 2)
    print(direct, centred)
