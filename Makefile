# Needs only Python 3.11+ and make. See docs/contributing.md.

PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
# One more than the cores that CI has, since tests often wait for a server or a browser.
WORKERS ?= 3
ARGS ?=

BIN := .venv/bin
OWN_UV := .tools/bin/uv
UV := $(or $(shell command -v uv),$(OWN_UV))

.PHONY: run dev test lint messages bench wheel lowest lock

run: .venv/.run
	exec $(BIN)/siegehall serve --host $(HOST) --port $(PORT) $(ARGS)

dev: export SIEGEHALL_DEBUG = true
dev: .venv/.run
	$(BIN)/siegehall migrate
	exec $(BIN)/python manage.py runserver $(HOST):$(PORT) $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/biome ci --error-on-warnings --colors=off
	node_modules/.bin/tsc

# Needs GNU gettext. The compiled catalogues are committed, so that nothing else does.
messages: .venv/.run
	$(BIN)/siegehall makemessages --no-obsolete --keep-pot $(or $(ARGS),--all)
	$(BIN)/siegehall compilemessages --ignore '.*' --ignore node_modules

# Every benchmark, or those in BENCH.
BENCH ?= $(basename $(notdir $(shell grep -l '^if __name__' tests/benchmarks/*.py)))
bench: .venv/.dev
	set -e; for name in $(BENCH); do $(BIN)/python -m tests.benchmarks.$$name $(ARGS); done

# uv builds the source package, and the wheel from that.
wheel: .venv/.dev
	rm -rf dist
	$(UV) build --quiet
	$(BIN)/python -m tests.support.wheel_check $(UV) dist/*.whl

lowest: .venv/.dev
	$(BIN)/python -m tests.support.lowest_check $(UV)

# uv.lock names the registry that it was made with, so the pins are kept without it.
lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml --output-file requirements.lock $(ARGS)

.venv/.run: pyproject.toml requirements.lock | $(UV)
	test -x $(BIN)/python || $(UV) venv --quiet --python $(PYTHON) .venv
	$(UV) pip install --quiet --compile-bytecode --python .venv --constraints requirements.lock --editable .
	touch $@

.venv/.dev: .venv/.run
	$(UV) pip install --quiet --compile-bytecode --python .venv --constraints requirements.lock --group dev \
		--editable ".[fast,postgres,rl]"
	touch $@

# Debian's Python may lack either pip or venv, so either will do.
$(OWN_UV):
	$(PYTHON) -m pip install --quiet --target .tools uv \
		|| { $(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv; }

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
