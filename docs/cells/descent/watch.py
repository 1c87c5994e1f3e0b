import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

theta = [0, 0]
for n in range(201):
    if n in [0, 1, 10, 50, 100, 200]:
        j = linreg.cost(theta, x, y)
        g = linreg.gradient(theta, x, y)
        print(n, f"J = {j:.3f} g =", g.round(3))
    theta = linreg.step(theta, x, y, 0.1)
