"""Numbers quoted in chapter 10."""

import linreg

by_area = linreg.fit(*linreg.datasets.ames())
by_area_and_year = linreg.fit(*linreg.datasets.ames("area", "year"))
