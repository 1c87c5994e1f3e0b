"""Each data set of the course as a CSV file, for a class that works in a spreadsheet."""

import csv
import io

import numpy as np

from linreg import datasets
from linreg.datasets import Dataset


def data_sets() -> dict[str, Dataset]:
    """By file name. The input that the chapters begin with comes first."""
    return {
        "japan_ice_cream": datasets.japan_ice_cream(
            "high", "hot_days", "rain", "humidity", "year", "month"
        ),
        "houses": datasets.houses(),
        "ames": datasets.ames("area", "year", "lot", "basement", "garage"),
        "ice_cream": datasets.ice_cream(),
        **{f"anscombe_{n}": datasets.anscombe(n) for n in (1, 2, 3, 4)},
    }


def as_csv(data: Dataset) -> bytes:
    """Column A is the first input and B the target, so one formula suits every file."""
    first, *others = data.x_labels
    table = np.insert(data.x.reshape(len(data.y), -1), 1, data.y, axis=1)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([first, data.y_label, *others])
    writer.writerows([f"{value:.15g}" for value in row] for row in table)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a local encoding
