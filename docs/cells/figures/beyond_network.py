from linreg import controls, plot

n = controls.player("steps (×5)", 60)
seed = controls.choice(
    "starting values", ["A", "B", "C", "all 0"]
)

if seed == "all 0":
    start = np.zeros((3, 3))
else:
    random = np.random.default_rng(
        {"A": 3, "B": 1, "C": 2}[seed]
    )
    start = random.normal(0, 2, (3, 3))

# The loop and the gradient are those of the cells above.
theta = gradient_descent(x, y, 1, 5 * n, start)


def h(month):
    return 1000 * predict(theta, (month - 6.5) / 3.5)


months = np.linspace(1, 12, 45)
a = units(theta, (months - 6.5) / 3.5)
errors = h(data.x) - data.y

plot.side_by_side(
    plot.scatter(
        data.x,
        data.y,
        h,
        data.x_label,
        data.y_label,
        y_range=(0, 1500),
    ),
    plot.series(
        months,
        {"a₁": a[:, 0], "a₂": a[:, 1], "a₃": a[:, 2]},
        data.x_label,
        "outputs of the units",
        y_range=(-0.05, 1.6),
    ),
).caption(
    plot.formula(
        "RMSE = {rmse:.0f} yen",
        rmse=np.sqrt(np.mean(errors**2)),
    )
)
