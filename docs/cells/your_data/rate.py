import linreg

limit = linreg.learning_rate_limit(x)

# Try 1.01 in place of 0.99.
alpha = 0.99 * limit

linreg.gradient_descent(
    x,
    y,
    alpha,
    steps=1000,
)
