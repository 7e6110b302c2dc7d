PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
# For `make weights`: the sets of events to fit on, and the folder that their paths start from.
SETS ?= resources/coverage/sets.yaml
DATA ?= ../shared/data

.PHONY: demo install multilingual test test-slow test-shared test-slurm test-conda lint docs graph known pins wheels weights known-weights grouping kinds lines judge tolls

demo: $(INSTALLED)
	$(BIN)/snakemake --cores all all
	$(BIN)/polysum brief resources/demo/pile --output results/demo/today.html

install: $(INSTALLED)

multilingual: .venv/multilingual

test: $(INSTALLED)
	$(BIN)/pytest -q -n 2

test-slow: .venv/serving
	$(BIN)/pytest -q -n 2 --dist loadgroup -m "slow and not shared"

test-shared: multilingual
	$(BIN)/pytest -q -n 2 -m shared

# As root, with Debian's slurm-wlm and munge, on a machine that has no Slurm of its own.
test-slurm: $(INSTALLED)
	$(BIN)/python -m tests.cluster.slurm

test-conda: $(INSTALLED)
	$(BIN)/python -m tests.cluster.conda

docs: $(INSTALLED)
	$(BIN)/python scripts/tools/config_reference.py

graph: $(INSTALLED)
	$(BIN)/snakemake all --rulegraph | dot -Tsvg -o docs/rulegraph.svg

# Records the results of the stages whose versions were raised.
known: $(INSTALLED)
	RECORD_KNOWN=1 $(BIN)/pytest -q -m slow tests/release/test_known_outputs.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/snakemake --lint

pins: $(INSTALLED)
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file envs/requirements.txt
	$(BIN)/uv pip compile envs/light.in --constraint envs/requirements.txt --universal \
		--python-version 3.11 --no-header --no-annotate --quiet --output-file envs/light.txt

# Checks that the light install needs no compiler. rouge-score has no wheel, but is pure Python.
wheels: $(INSTALLED)
	for platform in x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin \
		aarch64-apple-darwin x86_64-pc-windows-msvc; do for python in 3.11 3.12 3.13; do \
		echo $$platform $$python; \
		MACOSX_DEPLOYMENT_TARGET=14 $(BIN)/uv pip compile envs/light.txt --quiet --no-deps \
			--python-platform $$platform --python-version $$python \
			--only-binary :all: --no-binary rouge-score >/dev/null || exit 1; \
	done; done

weights: $(INSTALLED)
	$(BIN)/python scripts/tools/default_weights.py "$(SETS)" "$(DATA)" resources/coverage/weights.json

known-weights: $(INSTALLED)
	PYTHONPATH=scripts $(BIN)/python -m tools.known_weights "$(DATA)/streams/trec-ts.jsonl" resources/coverage/known.json

grouping: multilingual
	PYTHONPATH=scripts $(BIN)/python -m tools.grouping_weights "$(DATA)" resources/stories/weights.json
	PYTHONPATH=scripts $(BIN)/python -m tools.topic_weights "$(DATA)" resources/stories/topics.json

kinds: $(INSTALLED)
	PYTHONPATH=scripts $(BIN)/python -m tools.kind_weights "$(DATA)" resources/analysis

lines: $(INSTALLED)
	PYTHONPATH=scripts $(BIN)/python -m tools.line_weights "$(DATA)" resources/analysis/lines.json

judge: multilingual
	PYTHONPATH=scripts $(BIN)/python -m tools.judge_weights "$(DATA)" resources/analysis/judge.json

tolls: $(INSTALLED)
	PYTHONPATH=scripts $(BIN)/python -m tools.toll_weights "$(DATA)" resources/analysis/tolls.json

.venv/multilingual: $(INSTALLED) envs/multilingual.txt
	$(BIN)/python -m pip install --quiet --constraint envs/requirements.txt \
		--requirement envs/multilingual.txt
	touch $@

.venv/serving: .venv/multilingual envs/serving.txt
	$(BIN)/python -m pip install --quiet --constraint envs/requirements.txt \
		--constraint envs/multilingual.txt --requirement envs/serving.txt
	touch $@

# Compiled bytecode makes TensorFlow and NLTK start several times faster.
$(INSTALLED): envs/requirements.txt pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint envs/requirements.txt uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python \
		--requirements envs/requirements.txt --editable .
	$(BIN)/python -m compileall -q scripts/polysum
	touch $@
