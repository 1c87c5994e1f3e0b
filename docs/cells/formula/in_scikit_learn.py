import numpy as np
from sklearn.linear_model import (
    LinearRegression,
)

x = np.array([2104, 1416, 1534, 852])
y = np.array([460, 232, 315, 178])

model = LinearRegression()
model.fit(x.reshape(-1, 1), y)
print(model.intercept_)
print(model.coef_[0])
