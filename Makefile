BIN := .venv/bin
# uv finds or fetches the Python of .python-version. Where it is missing, any Python installs it.
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo .venv-uv/bin/uv)
PYTHON ?= python3
PROCESSES ?= 2

.PHONY: demo install test lint benchmarks reference

demo: .venv/installed
	$(BIN)/lexlattice demo

install: .venv/installed

test: lint
	$(BIN)/pytest --numprocesses $(PROCESSES) --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/installed-dev
	$(BIN)/python -m benchmarks

reference: .venv/installed
	$(BIN)/python -m lexlattice.cli.reference > docs/commands.md

.venv-uv/bin/uv:
	$(PYTHON) -m venv .venv-uv
	.venv-uv/bin/python -m pip install --quiet uv

$(BIN)/python: | $(filter-out uv,$(UV))
	$(UV) venv --quiet --seed .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(UV) pip install --python .venv --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(UV) pip install --python .venv --editable '.[dev]'
	touch $@ .venv/installed
