import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

first = linreg.step([0, 0], x, y, 0.1)
# The new θ1 if θ0 has already been overwritten.
sequential = linreg.step([first[0], 0], x, y, 0.1)[1]
