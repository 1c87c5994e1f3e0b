from linreg import controls, plot

n = controls.player("step", 100)

# The loop and the gradient are those of the cells above.
theta = gradient_descent(x, y, 3, n, start)


def h(high):
    return g(theta[0] + theta[1] * (high - 20) / 10)


# The probability given to what really happened.
p = np.where(y == 1, h(data.x), 1 - h(data.x))

plot.scatter(
    data.x, y, h, data.x_label, "y, h", y_range=(-0.1, 1.1)
).line([0.5, 0], style="dashed").caption(
    plot.formula(
        "J = {J:.3f}\nRight answers: {right} of 120",
        J=-np.log(p).mean(),
        right=np.sum((h(data.x) > 0.5) == y),
    )
)
