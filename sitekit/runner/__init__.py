"""The Python that runs a cell, inside Pyodide: at build time and in the reader's browser."""
