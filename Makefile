PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# tests/engines needs Firefox, WebKit and nginx as well as Chromium. TESTS=tests runs it too.
TESTS ?= --ignore tests/engines

.PHONY: site serve test lint format types bench wheel

site: $(VENV)/.site
	$(BIN)/rulebinder build

serve: $(VENV)/.site
	$(BIN)/rulebinder serve

# Browser tests often wait, so three workers keep two cores busy.
test: $(VENV)/.test node_modules/.bin/tsc
	node --test --test-reporter=spec tests/js/*.test.mjs
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(TESTS)

lint: $(VENV)/.lint node_modules/.bin/tsc
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint .
	npx prettier --check "site_templates/**/*.{js,ts,css}" "tests/js/*.mjs"
	npx tsc -p jsconfig.json
	npx tsc -p site_templates/service-worker/jsconfig.json

format: $(VENV)/.lint node_modules/.bin/tsc
	$(BIN)/ruff format .
	npx prettier --log-level warn --write "site_templates/**/*.{js,ts,css}" "tests/js/*.mjs"

types: $(VENV)/.site
	$(BIN)/python -m rulebinder.runtime.wire_types > site_templates/js/wire.d.ts
	$(BIN)/python -m rulebinder.runtime.wire_types rulebinder.press.wire > site_templates/js/house/wire.d.ts

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks $(ROWS)

wheel: $(VENV)/.site
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulebinder needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# Each stamp stands for one of pyproject.toml's extras.
$(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

node_modules/.bin/tsc: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
