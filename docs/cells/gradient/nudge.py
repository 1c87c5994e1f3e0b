from linreg import cost

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
eps = 0.001  # the size of the nudge

here = cost([0, 0], x, y)
rise0 = cost([eps, 0], x, y) - here
rise1 = cost([0, eps], x, y) - here
print(f"∂J/∂θ0 ≈ {rise0 / eps:.5f}")
print(f"∂J/∂θ1 ≈ {rise1 / eps:.5f}")
