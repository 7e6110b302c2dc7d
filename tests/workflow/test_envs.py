"""The conda environments agree with the pins, and hold what their rules import."""

import ast
import re
import sys
from importlib.metadata import packages_distributions

import pytest
import yaml

from polysum.plan.fingerprints import reached_files
from tests.cluster import daemons
from tests.places import ROOT

RULES = "".join(path.read_text() for path in ROOT.glob("workflow/rules/*.smk"))
SCRIPTS = re.findall(r'envs/(\w+)\.yaml"\s+script:\s+"\.\./\.\./(.*)"', RULES)


def environment(name):
    return yaml.safe_load((ROOT / f"envs/{name}.yaml").read_text())


def pins(name):
    python, *conda, pip, rest = environment(name)["dependencies"]
    assert python.startswith("python=") and pip == "pip"
    return {*conda, *rest["pip"]}


def imported_packages(script):
    for path in reached_files(script):
        for node in ast.walk(ast.parse(path.read_bytes() if path.suffix == ".py" else "")):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path}: fingerprints miss a relative import"
                yield node.module.partition(".")[0]
            elif isinstance(node, ast.Import):
                names = {alias.name.partition(".")[0] for alias in node.names}
                assert "polysum" not in names, f"{path}: fingerprints need `from polysum… import`"
                yield from names


@pytest.mark.parametrize("name", sorted({name for name, _ in SCRIPTS}))
def test_an_environment_has_the_pinned_versions(name):
    assert environment(name)["channels"] == ["conda-forge", "nodefaults"]
    assert not pins(name) - set((ROOT / "envs/requirements.txt").read_text().split())


def test_each_rules_environment_has_what_it_imports():
    assert len(SCRIPTS) == RULES.count("script:") > 0
    distributions = packages_distributions()
    for name, script in SCRIPTS:
        packages = set(imported_packages(ROOT / script)) - sys.stdlib_module_names
        needed = {distributions[each][0] for each in packages - {"polysum", "polysum_job"}}
        needed = {each.lower().replace("_", "-") for each in needed}
        assert not needed - {pin.partition("==")[0] for pin in pins(name)}, f"{script} in {name}"


def test_the_slurm_test_leaves_a_machines_own_config_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(daemons, "CONFIG", config := tmp_path / "slurm.conf")
    config.write_text("ClusterName=theirs\n")
    with pytest.raises(SystemExit, match="config of its own"), daemons.slurm_cluster(tmp_path):
        pass
    assert config.read_text() == "ClusterName=theirs\n"
