PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
NEW_ENOUGH := 'import sys; sys.version_info >= (3, 11) or sys.exit( \
	"This needs Python 3.11 or later, and $(PYTHON) is " + sys.version.split()[0] \
	+ ". Install a newer one and name it, as in: make serve PYTHON=python3.13")'
# Silences the notice that Material prints on every build about a later MkDocs.
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test quick lint browser

serve: $(INSTALLED)
	$(BIN)/mkdocs serve

build: $(INSTALLED)
	$(BIN)/mkdocs build --strict

test: lint browser
	$(BIN)/pytest

# Everything but the browsers, so no frames need recording.
quick: lint
	LINREG_FRAMES=off $(BIN)/pytest -m "not browser"

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/deno install --frozen --quiet
	$(BIN)/deno fmt --check
	$(BIN)/deno lint
	$(BIN)/deno check sitekit

browser: $(INSTALLED)
	$(BIN)/python -m tests.support.install_browsers

# An environment that an older Python left behind is made again.
$(INSTALLED): pyproject.toml constraints.txt
	@$(BIN)/python -c $(NEW_ENOUGH) 2>/dev/null || \
		{ $(PYTHON) -c $(NEW_ENOUGH) && $(PYTHON) -m venv --clear .venv; }
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[site,test,bench]"
	touch $@
