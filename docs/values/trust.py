"""Numbers quoted in chapter 9."""

import linreg

anscombe = linreg.fit(*linreg.datasets.anscombe(1))
ames_x, ames_y = linreg.datasets.ames()
ames = linreg.fit(ames_x, ames_y)
ice_x, ice_y = linreg.datasets.ice_cream()
ice_cream = linreg.fit(ice_x, ice_y)
houses = linreg.fit(*linreg.datasets.houses())
