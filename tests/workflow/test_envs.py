"""The conda environments agree with the pins, and hold what their rules import."""

import ast
import re
import sys
from importlib.metadata import packages_distributions

import grimp
import pytest
import yaml

from tests.cluster import daemons
from tests.places import ROOT

RULES = "".join(path.read_text() for path in ROOT.glob("workflow/rules/*.smk"))
# A rule's environment, or the one that it has when it needs no encoder.
_ENVIRONMENT = r'(?:".*envs/(\w+)\.yaml"|environment\("(\w+)".*|(\w+)_environment)'
SCRIPTS = [
    (named or chosen or ("embeddings" if kind == "embedding" else "base"), script)
    for named, chosen, kind, script in re.findall(
        _ENVIRONMENT + r'\s+script:\s+"\.\./\.\./(.*)"', RULES
    )
]
# Imported only where the config asks for a pretrained model.
EXTRA = {"huggingface_hub", "sentence_transformers", "torch", "transformers"}
# A module that calls into any module of a package, without importing it by name.
REGISTRIES = {
    "polysum.methods.common.registry": "polysum.methods",
    "polysum.evaluation.scorer": "polysum.evaluation.metrics",
    "polysum.ingest.parsing": "polysum.readers",
    "polysum.embeddings.training": "polysum.embeddings.models",
    "polysum.embeddings.embedder": "polysum.embeddings.models",
}


def environment(name):
    return yaml.safe_load((ROOT / f"envs/{name}.yaml").read_text())


def pins(name):
    # A wheel loads the system's libstdc++, which may be too old for conda-forge's builds.
    python, pip, rest = environment(name)["dependencies"]
    assert python.startswith("python=") and pip == "pip"
    return set(rest["pip"])


def imported_packages(script, graph):
    """With those of every method, model and format that a registry may load."""
    tree = ast.parse(script.read_bytes())
    waiting = [node.names[0].name for node in ast.walk(tree) if isinstance(node, ast.Import)]
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)):
        waiting += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    reached = set()
    while waiting:
        if (module := waiting.pop()) not in reached and module in graph.modules:
            reached.add(module)
            waiting += [*graph.find_modules_directly_imported_by(module), module.rpartition(".")[0]]
            if module in REGISTRIES:
                waiting += graph.find_children(REGISTRIES[module])
    return {module.partition(".")[0] for module in reached}


@pytest.mark.parametrize("name", sorted({name for name, _ in SCRIPTS}))
def test_an_environment_has_the_pinned_versions(name):
    assert environment(name)["channels"] == ["conda-forge"]
    pinned = {pin for path in ROOT.glob("envs/*.txt") for pin in path.read_text().splitlines()}
    assert not pins(name) - pinned


def test_the_encoders_environment_is_the_base_with_the_extra():
    extra = set((ROOT / "envs/multilingual.txt").read_text().splitlines()[1:])
    assert pins("multilingual") == pins("base") | {pin for pin in extra if "bert-score" not in pin}


def test_each_rules_environment_has_what_it_imports():
    assert len(SCRIPTS) == RULES.count("script:") > 0
    distributions = packages_distributions()
    graph = grimp.build_graph("polysum", include_external_packages=True, cache_dir=None)
    for name, script in SCRIPTS:
        packages = set(imported_packages(ROOT / script, graph)) - sys.stdlib_module_names - EXTRA
        needed = {distributions[each][0] for each in packages - {"polysum", "polysum_job"}}
        needed = {re.sub("[_.]", "-", each.lower()) for each in needed}
        assert not needed - {pin.partition("==")[0] for pin in pins(name)}, f"{script} in {name}"


def test_the_slurm_test_leaves_a_machines_own_config_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(daemons, "CONFIG", config := tmp_path / "slurm.conf")
    config.write_text("ClusterName=theirs\n")
    with pytest.raises(SystemExit, match="config of its own"), daemons.slurm_cluster(tmp_path):
        pass
    assert config.read_text() == "ClusterName=theirs\n"
