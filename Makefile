# The targets set up .venv first. That needs only Python 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test test-front-ends lint lint-js notebooks ship handouts site pictures book bench

lab: .venv/has-lab  ## open the notebooks; ARGS go to JupyterLab
	$(BIN)/wordle-nb lab . $(ARGS)

# The searches are compiled first, or each process would do that for itself.
test: .venv/has-test .venv/colab  ## pytest, the doctests and strict nbval
	$(BIN)/python -m wordle_nb.command.prepare
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --no-loadscope-reorder $(ARGS)

test-front-ends: .venv/has-test  ## the board in marimo and Voilà, which this installs
	$(BIN)/python -m pip install marimo voila
	$(BIN)/python -m pytest tests/browser/other_front_ends.py $(ARGS)

lint: .venv/has-lint  ## ruff and strict mypy
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

lint-js:  ## Biome and tsc on the widgets' JavaScript. Only this target needs Node.
	cd wordle_nb/widgets && npx --yes @biomejs/biome@2.6.11 check --error-on-warnings $(ARGS)
	cd wordle_nb/widgets && npx --yes --package typescript@7.1.2 tsc --project jsconfig.json

# Stored widget state would hide the widgets' pictures, and a progress bar would vary between runs.
# The widgets get an empty data folder in place of yours.
notebooks: .venv/has-lab  ## re-execute the notebooks in place
	WORDLE_NB_HOME=$$(mktemp -d) TQDM_DISABLE=1 $(BIN)/jupyter nbconvert --execute --inplace notebooks/*.ipynb \
		--ExecutePreprocessor.store_widget_state=False --ExecutePreprocessor.record_timing=False
	$(BIN)/jupyter nbconvert --coalesce-streams --inplace notebooks/*.ipynb

ship: .venv/has-lab  ## for maintainers: copy the notebooks to data/lessons, which wordle-nb gives out
	$(BIN)/python -m tools.shipped

handouts: .venv/has-lab  ## a folder to give to a class
	$(BIN)/wordle-nb handouts $(ARGS)

site: .venv/has-site  ## the lessons, the manual and the API as a static site, in dist/site
	WORDLE_NB_HOME=$$(mktemp -d) TQDM_DISABLE=1 $(BIN)/python -m tools.site

pictures: .venv/has-test  ## record the README's film and the manual's screenshots; it needs Chromium
	$(BIN)/python -m tests.browser.pictures

book: .venv/has-lab  ## compute the missing rows of the opening book; ARGS=--help lists the options
	$(BIN)/python -m tools.book $(ARGS)

bench: .venv/has-lab  ## time and memory; ARGS=--help lists the options
	$(BIN)/python -m benchmarks $(ARGS)

# The kernel and the widget library that Colab pins, set apart for the test that runs on them.
.venv/colab: | $(BIN)/pip
	$(BIN)/python -m pip install --no-deps --upgrade --target $@.part/widgets ipywidgets==7.7.1 ipython-genutils
	$(BIN)/python -m pip install --no-deps --upgrade --target $@.part/kernel ipykernel==6.17.1 \
		ipython==7.34.0 jupyter-client==7.4.9 backcall decorator entrypoints nest-asyncio pickleshare
	mv $@.part $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

.venv/has-lab: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --editable '.[$*]'
	@touch $@

.PRECIOUS: .venv/has-%
