import linreg

ames = linreg.datasets.ames()
x, y = ames
line = linreg.fit(x, y)
print(f"R² = {line.r2:.2f}")

linreg.plot.residuals(
    x,
    y,
    line.theta,
    x_label=ames.x_label,
)
