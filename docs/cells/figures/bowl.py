from linreg import controls, plot

x = [0, 1, 2, 3]
y = [1, 3, 4, 4]

# Both angles are in degrees.
turn = controls.slider("turn", -180, 180, -20, step=5)
# At 90 you look straight down, and see the contours.
tilt = controls.slider("tilt", 0, 90, 25, step=5)

plot.surface(x, y, turn, tilt)
