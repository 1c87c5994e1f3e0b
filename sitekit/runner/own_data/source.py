"""Where the table comes from: a file, pasted text or a sample."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import linreg
from linreg import datasets
from linreg.i18n import tr, translatable
from linreg.tables import Table
from linreg.tables.question import Options
from linreg.tables.source import is_workbook
from sitekit.runner.on_demand import DownloadError

ATTACHMENT = Path("/tmp/own_data")  # in Pyodide's file system, which is the worker's memory
SAMPLES = {"ice_cream": translatable("Sample: ice cream"), "ames": translatable("Sample: houses")}
FIRST_SAMPLE = "ice_cream"
_WEATHER = ("high", "rain", "humidity")


@dataclass(frozen=True, eq=False)
class Source:
    """A file's name and bytes, or a title and text."""

    name: str
    content: bytes | str

    @property
    def is_workbook(self) -> bool:
        return is_workbook(self.content)

    def read(self, options: Options) -> Table:
        content = self.content
        file = content if isinstance(content, bytes) else io.StringIO(content, "")
        return linreg.read_table(file, **options)

    def sheets(self) -> tuple[str, ...]:
        """The sheets to choose from when the one that was tried holds no table."""
        try:
            from linreg.tables.workbook import Workbook  # this downloads calamine

            return Workbook(self.content).names if isinstance(self.content, bytes) else ()
        except (linreg.LinregError, DownloadError):
            return ()

    def for_script(self) -> str | io.StringIO:
        """A script opens a file by its name, and holds any other text itself."""
        return self.name if isinstance(self.content, bytes) else io.StringIO(self.content, "")


def attached(name: str | None) -> Source:
    """Take what the browser has put beside the request. Pasted text has no name."""
    content = ATTACHMENT.read_bytes()
    ATTACHMENT.unlink()  # so that no other page can find it
    return Source(name, content) if name else Source(tr("Pasted text"), content.decode())


def sample(name: str) -> Source:
    """One of the course's data sets, as the text that a spreadsheet would copy."""
    data = (
        datasets.ames("area", "year", "lot")
        if name == "ames"
        else datasets.japan_ice_cream(*_WEATHER)
    )
    rows = np.column_stack([data.x, data.y]).round(3).tolist()
    lines = [[*data.x_labels, data.y_label], *([f"{value:g}" for value in row] for row in rows)]
    return Source(tr(SAMPLES[name]), "".join("\t".join(line) + "\n" for line in lines))
