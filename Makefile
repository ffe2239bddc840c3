# `make play` and `make test` each set up what they need in .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
SCREEN := $(if $(shell command -v xvfb-run),xvfb-run -a -s "-screen 0 1920x1080x24 -noreset")

.PHONY: play test test-windows test-pi test-wheels lint bytecode translations pictures bench bench-speech endurance system-packages clean

play: $(VENV)/play-ready
	$(BIN)/sockgame play $(ARGS)

test: lint bytecode
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

test-windows: $(VENV)/test-ready
	@sh .ci/system-packages wine wine64 binutils-mingw-w64-x86-64
	$(BIN)/pytest -rP -o faulthandler_timeout=1800 tests/machines/on_windows.py $(ARGS)

test-pi: $(VENV)/test-ready
	@sh .ci/system-packages qemu-user-static mmdebstrap arch-test
	$(BIN)/pytest -s -o faulthandler_timeout=0 tests/machines/on_a_pi.py $(ARGS)

test-wheels: $(VENV)/test-ready
	$(BIN)/pytest tests/machines/wheels.py $(ARGS)

lint: $(VENV)/test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	for platform in linux win32 darwin; do \
		$(BIN)/mypy --platform $$platform --cache-dir .mypy_cache/$$platform || exit; done
	$(BIN)/lint-imports

translations: $(VENV)/play-ready
	$(BIN)/python -m translations

pictures: $(VENV)/test-ready
	$(BIN)/python docs/make_pictures.py

bench: bytecode
	$(if $(DISPLAY)$(WAYLAND_DISPLAY),,$(SCREEN)) $(BIN)/python -m benchmarks $(ARGS)

# PyTorch is large, so this has an environment of its own.
bench-speech: $(VENV)-speech/ready
	$(VENV)-speech/bin/python -m benchmarks.speech $(VENV)-speech

endurance: $(VENV)/test-ready
	$(BIN)/python -m tests.endurance.full $(ARGS)

# As pip leaves an installed copy. With PYTHONDONTWRITEBYTECODE set, each launch would compile it all.
bytecode: $(VENV)/test-ready
	$(BIN)/python -m compileall -q sockgame

system-packages:
	@sh .ci/system-packages

clean:
	rm -rf $(VENV) $(VENV)-speech build dist

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "sockgame needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)-speech/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet torch==2.13.0
	$(@D)/bin/python -m pip install --quiet --editable '.[piper]' scipy transformers
	@touch $@

$(VENV)/play-ready: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Setting up. This takes a minute, the first time only."
	$(INSTALL) --editable .
	@touch $@

# Where lgpio has no wheel it is built, which must not stop the other tests if it fails.
$(VENV)/test-ready: pyproject.toml constraints.txt | $(BIN)/python system-packages
	$(INSTALL) --editable '.[test]'
	[ "$$(uname)" != Linux ] || PYPI=1 $(INSTALL) lgpio || echo "Without lgpio, its tests are skipped."
	@touch $@ $(VENV)/play-ready
