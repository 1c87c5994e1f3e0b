import linreg
from linreg import controls, plot

data = linreg.datasets.japan_ice_cream()
theta = linreg.fit(data.x, data.y).theta
new_x = controls.slider("x (°C)", -10, 45, 20, step=1)
h = linreg.hypothesis(theta, new_x)

# The line is dashed where there are no data.
plot.scatter(
    data.x,
    data.y,
    theta,
    data.x_label,
    data.y_label,
    predict=new_x,
    x_range=(-12, 47),
    y_range=(-650, 1800),
).caption(plot.formula("h({x}) = {h:.0f}", x=new_x, h=h))
