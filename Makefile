PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt

.PHONY: smoke test quick lint docs install dev pins

smoke: install
	$(BIN)/toolproof run smoke

test: dev
	$(BIN)/pytest -n 2 $(ARGS)

quick: dev
	$(BIN)/pytest -n 2 $(addprefix tests/,conditions contract docs formats gateway lint records state stats suite) $(ARGS)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/python docs/reference/generate.py

install: .venv/installed
dev: .venv/installed-dev

pins: install
	$(BIN)/uv pip compile --quiet --all-extras --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev]'
	touch $@
