"""Dates and times as a count of months, days or minutes."""

import numpy as np
from numpy.typing import NDArray

from linreg.arrays import Array
from linreg.i18n import tr, translatable

DATE_ORDERS = {
    "dmy": translatable("Day, month, year"),
    "mdy": translatable("Month, day, year"),
    "ymd": translatable("Year, month, day"),
}


def dates_in_digits(digits: Array, decimals: NDArray[np.int8]) -> tuple[Array, Array] | None:
    """YYYYMMDD and seconds, if nearly all the numbers are such as 202401, 2024.01 or 01.2024."""
    seconds = np.zeros(len(digits))
    if len(digits) < 3 - decimals.any() or not 1e4 < digits[len(digits) // 2] < 1e14:
        return None
    digits = np.clip(digits, 0, 1e14)
    if not decimals.any():
        length = len(f"{digits[len(digits) // 2]:.0f}")
        days, time = np.divmod(digits * 10.0 ** (14 - length), 1e6)
        seconds = time // 1e4 * 3600 + time // 100 % 100 * 60 + time % 100
        likely = ((days % 100 > 0) | (length == 6)) & (time < 25e4) & (time % 1e4 < 6e3)
        likely &= length % 2 == 0
    else:
        whole, fraction = np.divmod(digits, 10.0**decimals)
        if decimals.max() == 4:  # 1.1987 and 1.2012 alone may be rates of exchange
            days, likely = 1e4 * fraction + 100 * whole, (whole < 13) & (np.ptp(whole) > 0)
        else:  # 2020.1 and 2020.5 alone may be fractions of a year
            days, likely = 1e4 * whole + 100 * fraction, (fraction < 13) & (decimals.max() == 2)
    month = days // 100 % 100
    likely &= (days > 1800e4) & (days < 2100e4) & (month >= 1) & (month <= 12) & (days % 100 < 32)
    return (days * likely, seconds) if likely.mean() >= (0.8 if decimals.any() else 0.92) else None


def in_order(days: Array, order: str) -> Array:
    """Dates that were read as month, day and year, read in this order."""
    part = dict(zip(order, (days // 100 % 100, days % 100, days // 1e4), strict=True))
    return 1e4 * part["y"] + 100 * part["m"] + part["d"]


def past_the_turn(values: Array, cycle: float) -> Array:
    """Hours or months that rise evenly through midnight or the new year, counted on past it."""
    steps = np.diff(values)
    drops = steps < 0
    if drops.sum() != 1 or len(steps) < 2 or values[-1] > values[0]:
        return values
    even = steps[drops][0] + cycle <= 2 * steps.max()
    return values + cycle * np.append(0, drops.cumsum()) if even else values


def count_time(days: Array, seconds: Array) -> tuple[Array, str]:
    """The time since the earliest, and its unit in words. NaN stands for no such date."""
    if not days.any():
        return past_the_turn(seconds / 60, 24 * 60), tr("minutes since 0:00")
    packed = days.astype(np.int64)
    year, month, day = packed // 10_000, packed // 100 % 100, packed % 100
    shown = slice(0 if year.any() else 5, None)
    if not year.any():  # a new year starts where January follows December
        year = np.append(0, np.diff(month) == -11).cumsum() if (np.diff(month) < 2).all() else year
        year = year + 2001 - (year[packed == 229][:1] + 1).sum()  # 29 February shows a leap year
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
