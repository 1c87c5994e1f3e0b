"""Dates and times as a count of months, days or minutes."""

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.i18n import tr


def dates_in_digits(digits: Array, decimals: NDArray[np.int8]) -> tuple[Array, Array] | None:
    """YYYYMMDD and seconds, if all these numbers are such as 202401, 2024.01 or 01.2024."""
    seconds = np.zeros(len(digits))
    if len(digits) < 3 or digits.min() < 10_000:
        return None
    if not decimals.any():
        length = len(f"{digits[0]:.0f}")
        if length not in (6, 8, 10, 12, 14):
            return None
        days, time = np.divmod(digits * 10.0 ** (14 - length), 1e6)
        seconds = time // 1e4 * 3600 + time // 100 % 100 * 60 + time % 100
        likely = ((days % 100 > 0) | (length == 6)) & (time < 25e4) & (time % 1e4 < 6e3)
    else:
        whole, fraction = np.divmod(digits, 10.0**decimals)
        if (decimals == 4).all():  # 1.1987 and 1.2012 alone may be rates of exchange
            days, likely = 1e4 * fraction + 100 * whole, (whole < 13) & (np.ptp(whole) > 0)
        else:  # 2020.1 and 2020.5 alone may be fractions of a year
            days, likely = 1e4 * whole + 100 * fraction, (fraction < 13) & (decimals.max() == 2)
    month = days // 100 % 100
    likely &= (days > 1800e4) & (days < 2100e4) & (month >= 1) & (month <= 12) & (days % 100 < 32)
    return (days, seconds) if likely.all() else None


def swapped(days: Array) -> Array:
    """With the month and the day changing places."""
    return days // 1e4 * 1e4 + days % 100 * 100 + days // 100 % 100


def count_time(days: Array, seconds: Array) -> tuple[Array, str]:
    """The time since the earliest, and its unit in words. NaN stands for no such date."""
    if not days.any():
        return seconds / 60, tr("minutes since 0:00")
    packed = days.astype(np.int64)
    year, month, day = packed // 10_000, packed // 100 % 100, packed % 100
    shown = slice(0 if year.any() else 5, None)
    if not year.any():  # 29 February shows a leap year
        year = year + (2000 if (packed == 229).any() else 2001)
    year = np.where(year < 100, year + np.where(year < 69, 2000, 1900), year)
    months = ((year - 1970) * 12 + month - 1).astype("M8[M]")
    dates = months.astype("M8[D]") + np.maximum(day - 1, 0).astype("m8[D]")
    real = (month >= 1) & (month <= 12) & (dates.astype("M8[M]") == months)
    real &= (day > 0) == (2 * np.count_nonzero(day) > len(day))
    if not real.any():
        return np.full(len(days), np.nan), ""
    times = dates if day[real].any() else months
    first = times[real].min()
    count = np.where(real, (times - first).astype(float) + seconds / 86_400, np.nan)
    if times is months:
        return count, tr("months since {date}", date=str(first)[shown])
    return count, tr("days since {date}", date=str(first)[shown])
