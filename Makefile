# Each target installs what it needs into .venv and webclient/node_modules.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-old-firefox coverage check format bench screenshots constraints

run: .venv/.installed
	$(BIN)/wordhall serve $(ARGS)

# Without bytecode, every worker and every process that a test starts would compile its code anew.
test: export PYTHONDONTWRITEBYTECODE :=
test: .venv/.installed-dev webclient/node_modules/.package-lock.json
	sh tests/install-programs.sh
	$(BIN)/pytest --numprocesses 4 --dist worksteal $(ARGS)

test-old-firefox: .venv/.installed-dev .venv/firefox-102
	sh tests/install-programs.sh /usr/share/doc/libdbus-glib-1-2:libdbus-glib-1-2
	$(BIN)/pytest tests/browser/old_firefox.py $(ARGS)

coverage: .venv/.installed-dev webclient/node_modules/.package-lock.json
	sh tests/install-programs.sh
	$(BIN)/coverage erase
	$(BIN)/coverage run -m pytest --numprocesses 2 --dist worksteal $(ARGS)
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

check: .venv/.installed-dev webclient/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm --prefix webclient run --silent check

format: .venv/.installed-dev webclient/node_modules/.package-lock.json
	$(BIN)/python -m tests.protocol.wire_types
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	npm --prefix webclient run --silent format

bench: .venv/.installed-dev
	sh tests/install-programs.sh
	$(BIN)/python -m tests.bench $(ARGS)

screenshots: .venv/.installed-dev
	$(BIN)/python -m tests.browser.screenshots docs/images

# Pins whatever is installed in .venv now.
constraints:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Wordhall needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --no-compile --editable '.[dev]'
	@touch $@ .venv/.installed

.venv/firefox-102: | $(BIN)/python
	micromamba create --yes --quiet --prefix $(CURDIR)/$@ --channel conda-forge firefox=102 geckodriver=0.33

webclient/node_modules/.package-lock.json: webclient/package-lock.json
	sh tests/install-programs.sh npm:npm
	cd webclient && npm ci
