"""Where things are in the checkout."""

from pathlib import Path

SITEKIT = Path(__file__).parent
ROOT = SITEKIT.parent
PACKAGE = ROOT / "linreg"
DOCS = ROOT / "docs"
CELLS = DOCS / "cells"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
