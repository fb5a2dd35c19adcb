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

$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed; name one, as in make demo PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/pip
	$(VENV)/bin/pip install -q -e .
	touch $@

$(VENV)/.installed-%: pyproject.toml | $(VENV)/bin/pip
	$(VENV)/bin/pip install -q -e ".[$*]"
	touch $@
