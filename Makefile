PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest -n 2 --dist worksteal
CHECKED := NUMBA_BOUNDSCHECK=1 NUMBA_OPT=1

.PHONY: run test test-all lint kernels benchmark load data reference

# Flags for Streamlit or for a script go in ARGS, as in: make run ARGS="--server.port 8600"
run: .venv/requirements.installed
	$(BIN)/python -m streamlit run app.py --server.address 127.0.0.1 --server.showEmailPrompt false $(ARGS)

# The kernels come first, so that they are compiled once, and not by every process that tests start.
test: .venv/requirements-dev.installed kernels
	$(PYTEST) -m "not thorough"

# Kernels do not check their indexes, so the last step tries them in another build, which does.
# That build is made in the time that the thorough tests spend waiting for the browser. It is only
# lightly optimised, which makes it quicker to compile.
test-all: test
	$(CHECKED) nice -n 19 $(BIN)/python -m scripts.compile_kernels & build=$$!; \
	$(PYTEST) -m thorough; tests=$$?; wait $$build && exit $$tests
	$(CHECKED) $(PYTEST) -q tests/engine -m "kernels and not thorough"

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

kernels: .venv/requirements.installed
	$(BIN)/python -m scripts.compile_kernels

benchmark: .venv/requirements-bench.installed
	$(BIN)/python -m scripts.benchmark $(ARGS)

load: .venv/requirements-dev.installed
	$(BIN)/python -m scripts.load $(ARGS)

data: .venv/requirements.installed
	$(BIN)/python -m scripts.build_data $(ARGS)

reference: .venv/requirements-dev.installed
	$(BIN)/python -m scripts.reference $(ARGS)

# Every file of requirements includes requirements.txt, so installing any of them installs that too.
.venv/%.installed: %.txt requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@ .venv/requirements.installed

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else "Oddsmith needs Python 3.11 to 3.14. Try: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv .venv
