y = np.array([10, 6, 8])
print(h - y)

column = y.reshape(3, 1)
print(h - column)
