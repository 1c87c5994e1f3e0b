from math import ceil

import linreg
from linreg.datasets import japan_ice_cream
from linreg.i18n import language
from sitekit.pages import course, front_matter
from sitekit.work.data_files import data_sets


def minutes(*pages, code=True):
    key = "minutes" if code else "minutes_without_code"
    return sum(front_matter(page, language())[key] for page in pages)


# Half of each of these is read, up to a break that the page marks. Rounded up to 5 minutes.
half_of_formula = 5 * ceil(minutes("formula", code=False) / 10)
half_of_gradient = 5 * ceil(minutes("gradient", code=False) / 10)
hours = minutes(*course()[:-1]) / 60


def csv_row(name):
    data = data_sets()[name]
    line = linreg.fit(data.x.reshape(len(data.y), -1)[:, 0], data.y)
    numbers = f"{len(data.y)} | {line.theta[1]:.4g} | {line.theta[0]:.4g} | {line.r2:.3f}"
    return f'<a href="{name}.csv" download>{name}.csv</a> | {numbers.replace("-", "−")}'


def trained(*columns):
    return linreg.fit(*japan_ice_cream(*columns, years=range(2009, 2017)))


def tested(*columns):
    return linreg.rmse(trained(*columns).theta, *japan_ice_cream(*columns, years=[2017, 2018]))
