"""Numbers quoted in chapter 10."""

import numpy as np

import linreg

x, y, theta = [[1, 2], [2, 0], [3, 1], [4, 1]], np.array([12, 10, 14, 14]), [5, 2, 3]
h = linreg.hypothesis(theta, x)
errors = h - y
sums = len(y) * linreg.gradient(theta, x, y)

by_area = linreg.fit(*linreg.datasets.ames())
by_area_and_year = linreg.fit(*linreg.datasets.ames("area", "year"))

five = linreg.datasets.ames("area", "year", "lot", "basement", "garage")
by_five = linreg.fit(*five)
five_limit = linreg.learning_rate_limit(linreg.standardise(five.x))

by_humidity = linreg.fit(*linreg.datasets.japan_ice_cream("humidity"))
by_both = linreg.fit(*linreg.datasets.japan_ice_cream("humidity", "high"))
weather, spending = linreg.datasets.japan_ice_cream("high", "month")
december = linreg.fit(np.column_stack([weather[:, 0], weather[:, 1] == 12]), spending).theta
