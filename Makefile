PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
# Silences the notice that Material prints on every build about a later MkDocs.
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test lint browser

serve: $(INSTALLED)
	$(BIN)/mkdocs serve

build: $(INSTALLED)
	$(BIN)/mkdocs build --strict

test: lint browser
	$(BIN)/pytest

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

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[site,test,bench]"
	touch $@
