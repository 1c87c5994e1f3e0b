"""An .xlsx file, from its sheets' rows."""

import io

import openpyxl


def workbook(**sheets: list) -> bytes:
    """A sheet named `hidden` is hidden."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
