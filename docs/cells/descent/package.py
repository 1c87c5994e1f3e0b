import linreg

result = linreg.gradient_descent(
    x=[0, 1, 2, 3],
    y=[1, 3, 4, 4],
    learning_rate=0.1,
    steps=20,
)
print(result)
