"""The parts of Python that only reading a table needs. archives.py explains the two tables."""

USES = {
    "pasted": """
from sitekit.runner.own_data.workbench import Workbench
Workbench().answer({}, sample="ames", download="predictions.csv")
Workbench().answer({"degree": "2"}, sample="ice_cream")
""",
    "tables": """
from linreg.tables.delimited import ENCODINGS
from sitekit.runner.own_data import form
for codec in (*ENCODINGS, *form.ENCODINGS):
    for text in ("x,y", "面積,価格", "Größe,Preis"):
        content = f"{text}\\n1,2\\n".encode(codec, "replace")
        linreg.read_table(content, encoding=codec), linreg.tables.delimited.detect_encoding(content)
""",
    "xlsx": """
import datetime, encodings.cp437, python_calamine, linreg.tables.workbook
""",
}
REMAINDER = {"charset_normalizer": "tables", "python_calamine": "xlsx"}
