"""From the file a reader really has to columns of numbers.

`source` gives bytes, `delimited` or `workbook` turns them into rows of text, `layout` finds the
header, `grid` stores the rest, and `Table` makes numbers of the columns that are asked for.
"""

from linreg.tables.export import fit_figure, predictions_csv, script
from linreg.tables.read import read_table
from linreg.tables.reading import Reading
from linreg.tables.selection import Selection
from linreg.tables.source import SIZE_LIMIT
from linreg.tables.table import Table

__all__ = [
    "SIZE_LIMIT",
    "Reading",
    "Selection",
    "Table",
    "fit_figure",
    "predictions_csv",
    "read_table",
    "script",
]
