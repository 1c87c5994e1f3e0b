import linreg
from linreg import controls, plot

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]
start = controls.point(
    "start", (-1.5, 0.8), x=(-2, 5.5), y=(-1.5, 3.5)
)
correct = linreg.gradient_descent(x, y, 0.3, 20, start)

# gradient is your function from the exercise.
plot.compare(gradient, "gradient", x, y, correct, start)
