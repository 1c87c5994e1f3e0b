import linreg
from linreg import controls, plot

data = linreg.datasets.ice_cream()
theta = linreg.fit(data.x, data.y).theta
new_x = controls.slider("x (°C)", -70, 50, 15, step=5)
h = linreg.hypothesis(theta, new_x)

# The line is dashed where there are no data.
plot.scatter(
    data.x,
    data.y,
    theta,
    data.x_label,
    data.y_label,
    predict=new_x,
    x_range=(-75, 55),
    y_range=(-0.15, 0.7),
).caption(plot.formula("h({x}) = {h:.3f}", x=new_x, h=h))
