PYTHON ?= python3
VENV ?= .venv

.PHONY: demo test lint lab reports

demo: $(VENV)/.installed
	$(VENV)/bin/farmcalc score --example

test: $(VENV)/.installed-dev
	$(VENV)/bin/pytest -q -n 2

lint: $(VENV)/.installed-dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports --no-cache

lab: $(VENV)/.installed-notebooks
	$(VENV)/bin/jupyter lab notebooks

reports: $(VENV)/.installed
	$(VENV)/bin/python reports/build.py

$(VENV)/bin/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/python
	$(VENV)/bin/pip install -q -e .
	touch $@

$(VENV)/.installed-%: pyproject.toml | $(VENV)/bin/python
	$(VENV)/bin/pip install -q -e ".[$*]"
	touch $@
