"""Invented values in the shapes of real files. expected.json has the line that each should give."""

import json
from pathlib import Path

import pytest

from linreg.tables import Question, read_table

pytestmark = pytest.mark.host
SAMPLES = Path(__file__).with_name("samples")


def readings(file, x, y, **options):
    """What each way through the questions gives."""
    try:
        return [read_table(file, **options).select(x, y)]
    except Question as question:
        return [each for c in question.choices for each in readings(file, x, y, **c.options)]


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.[!j]*")), ids=lambda file: file.name)
def test_the_line_is_right_or_is_among_the_answers(file):
    expected = json.loads((SAMPLES / "expected.json").read_text("utf-8"))[file.name]
    columns = expected["x"], expected["y"]
    if file.name == "unquoted_thousands.csv":  # only its author can mend it
        with pytest.raises(Question, match="Row 3, 4:"):
            read_table(file).select(*columns)
        return
    found = readings(file, *columns) if expected["may_ask"] else [read_table(file).select(*columns)]
    lines = [(len(data.y), list(data.fit().theta)) for data in found]
    assert (expected["m"], pytest.approx(expected["theta"], abs=1e-8, rel=1e-6)) in lines
