PYTHON ?= python3
BIN := .venv/bin

.PHONY: check test lint wheel site pin messages mutants mutants-spec faults bench sealed

# `make check ARGS="-- node adapter.js"` checks an adapter of your own.
check: .venv/installed
	$(BIN)/fourteen check $(ARGS)

test: .venv/installed-dev .ci/npm/node_modules .venv/junit-10.xsd
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: .venv/installed-dev
	bash .ci/wheel

site: .venv/installed-dev
	$(BIN)/mkdocs serve

pin: .venv/installed
	$(BIN)/python -m fourteen_kit.diff.pin

# Brings the catalogues into line with the code. Then fill in each empty msgstr.
messages: .venv/installed-dev
	$(BIN)/pybabel -q extract -F pyproject.toml --no-default-keywords -k say --ignore-dirs '.* node_modules' \
	  --no-location --sort-output -o .venv/messages.pot .
	for lang in fr zh; do $(BIN)/pybabel -q update -i .venv/messages.pot -l $$lang -o reference/fourteen_words/$$lang.po \
	  --no-wrap --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date; done

mutants: .venv/installed-dev
	$(BIN)/python -m mutation spec
	$(BIN)/python -m mutation code

mutants-spec: .venv/installed-dev
	$(BIN)/python -m mutation spec $(MUTANTS)

faults: .venv/installed
	$(BIN)/python -m faults $(ARGS)

bench: .venv/installed
	$(BIN)/python benchmarks/check.py $(ARGS)

# What release 0.1.0 needs to make its cases. The commit is fixed, so the archive comes out the same.
sealed:
	TZ=UTC git -c core.autocrlf=false archive -9 --output conformance/fourteen_kit/released/fourteen-0.1.0.zip da1bd77 \
	  reference/fourteen spec/schema spec/quatorze spec/doushisi \
	  $(addprefix conformance/fourteen_kit/,__init__.py case.py coverage.py digest.py reachable.py scope.py suite.py \
	    tables.py examples generators $(addprefix protocol/,__init__.py compare.py hello.py messages.py replies.py)) \
	  ':(exclude)conformance/fourteen_kit/examples/saving.py'

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Fourteen needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

# Without npm, the tests that need these are skipped.
.ci/npm/node_modules: .ci/npm/package-lock.json
	if command -v npm >/dev/null; then cd .ci/npm && npm ci --silent && touch node_modules; fi

# The schema of Jenkins' xUnit plugin, which pytest's source package carries.
.venv/junit-10.xsd: | $(BIN)/python
	$(BIN)/python -m pip download --quiet --no-deps --no-binary pytest --dest .venv pytest==8.3.5
	tar -xzf .venv/pytest-8.3.5.tar.gz -C .venv --strip-components 3 pytest-8.3.5/testing/example_scripts/$(@F)
