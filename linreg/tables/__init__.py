"""From the file a reader really has to columns of numbers.

`delimited` or `workbook` makes a `Grid` of cells, and `layout` finds its header. `cells` says
what a cell means and `column` applies that to many. `Table.select` takes the chosen columns
through `doubts`, which raises a `Question` wherever a guess could give a wrong line.
"""

from linreg.tables.export import fit_figure, predictions_csv, script
from linreg.tables.question import Choice, Question
from linreg.tables.read import read_table
from linreg.tables.reading import Reading
from linreg.tables.selection import Selection
from linreg.tables.source import SIZE_LIMIT
from linreg.tables.table import Table

__all__ = [
    "SIZE_LIMIT",
    "Choice",
    "Question",
    "Reading",
    "Selection",
    "Table",
    "fit_figure",
    "predictions_csv",
    "read_table",
    "script",
]
