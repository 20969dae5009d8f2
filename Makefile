# Needs only Python and make. uv is installed into .tools/ unless it is on PATH.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --all-extras
NEEDS_UV := $(filter .tools/%,$(UV))
# A folder that holds data/ and vocabulary/, for the checks on public data.
PUBLIC_DATA ?=
TEST_MARKERS := not (slow or spark or public_data or server)
PYTEST := OMP_NUM_THREADS=1 $(RUN) pytest $(if $(PUBLIC_DATA),--public-data=$(PUBLIC_DATA))

.PHONY: demo test test-long lint benchmark

demo: $(NEEDS_UV)
	$(UV) run --no-dev sequela demo

test: $(NEEDS_UV)
	$(PYTEST) -n auto --dist loadfile -m "$(TEST_MARKERS)"

# Tests on Spark need Java, those on servers need PostgreSQL and SeaweedFS (`weed`), and those on
# public data need PUBLIC_DATA; each is skipped without.
test-long: $(NEEDS_UV)
	$(PYTEST) -n auto --dist loadfile -m "(slow or public_data or server) and not spark"
	$(PYTEST) -m spark

lint: $(NEEDS_UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

benchmark: $(NEEDS_UV)
	PATH="$(abspath $(dir $(UV))):$$PATH" $(RUN) python -m benchmarks --size large

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet "uv>=0.9"
