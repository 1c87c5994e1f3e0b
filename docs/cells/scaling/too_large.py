import linreg

x, y = linreg.datasets.houses()

run = linreg.gradient_descent(
    x,
    y,
    learning_rate=0.1,
    steps=1500,
)
print(run)
