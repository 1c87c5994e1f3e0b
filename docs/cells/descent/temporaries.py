import linreg

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
theta = [0, 0]

d0 = linreg.gradient(theta, x, y)[0]
temp0 = theta[0] - 0.1 * d0

d1 = linreg.gradient(theta, x, y)[1]
temp1 = theta[1] - 0.1 * d1

theta[0] = temp0
theta[1] = temp1
print(f"θ0 = {theta[0]:.3f}")
print(f"θ1 = {theta[1]:.3f}")
