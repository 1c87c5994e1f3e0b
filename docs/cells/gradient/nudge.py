from linreg import cost

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
eps = 0.001  # the size of the nudge

here = cost([0, 0], x, y)
rise0 = cost([eps, 0], x, y) - here
rise1 = cost([0, eps], x, y) - here
print("∂J/∂θ0 ≈", round(rise0 / eps, 6))
print("∂J/∂θ1 ≈", round(rise1 / eps, 6))
