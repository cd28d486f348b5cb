PYTHON ?= python3
PORT ?= 8000
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test quick lint messages install local

run: $(VENV)/base
	@exec $(BIN)/fuse up --port $(PORT)

test: $(VENV)/dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

quick:
	@$(MAKE) --no-print-directory test ARGS="-m 'not slow and not browser' $(ARGS)"

lint: $(VENV)/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	export FUSE_HOME=$(VENV)/lint-home && $(BIN)/mypy && $(BIN)/fuse makemigrations --check --dry-run

# Updates every catalogue of the annotators' pages. With NEW=fr it starts one.
messages: $(VENV)/base
	FUSE_HOME=$(VENV)/lint-home $(BIN)/fuse makemessages $(if $(NEW),--locale $(NEW),--all) --no-location --no-obsolete --no-wrap
	FUSE_HOME=$(VENV)/lint-home $(BIN)/fuse compilemessages --ignore $(VENV)

install: $(VENV)/base

local: $(VENV)/base
	$(INSTALL) --editable ".[local]"

# The pip that comes with Python 3.11 takes three times as long to choose among the packages' files.
$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Fuse needs Python 3.11 or later. Try: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --no-compile "pip>=26"

# Compiling every module would take longer than installing, and Fuse imports few of them. Python compiles
# those as it meets them, and must be allowed to keep the result.
unexport PYTHONDONTWRITEBYTECODE
$(VENV)/base: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Fuse into $(VENV). The first time takes about a minute."
	$(INSTALL) --no-compile --editable .
	@touch $@
	@# Another core compiles what the server needs, while the first sets up the database.
	@$(BIN)/python -c 'import matplotlib.figure, scipy.special, celery.apps.worker' >/dev/null 2>&1 &

$(VENV)/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[dev]"
	@touch $@ $(VENV)/base
