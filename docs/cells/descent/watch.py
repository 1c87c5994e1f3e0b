import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

t = [0, 0]  # the parameters
for n in range(201):
    j = linreg.cost(t, x, y)
    grad = linreg.gradient(t, x, y)
    if n % 50 == 0:
        print(f"{n}: J = {j:.3f}")
        print(" grad", grad.round(3))
    t = linreg.step(t, x, y, 0.1)
