"""The wheel, installed on its own, and the commands that the README shows."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.places import DEMO, ROOT

pytestmark = pytest.mark.slow
README = (ROOT / "README.md").read_text(encoding="utf-8")

# So that the encoder is found, or fetched, as it is outside the test.
HUB = {"HF_HOME": str(Path.home() / ".cache/huggingface")} | {
    name: value
    for name, value in os.environ.items()
    if re.match(r"HF_|SSL_|.*_(PROXY|CA_BUNDLE)$", name, re.I)
}


def install_wheel(folder):
    """A new environment with the wheel, which borrows its dependencies from this one."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    (wheel,) = folder.glob("*.whl")
    options = ["--no-deps", "--compile-bytecode", "--python", folder / "venv/bin/python"]
    subprocess.run([*uv, "pip", "install", *options, wheel], check=True)
    (packages,) = folder.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "venv"


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in Path(folder).rglob("*") if path.is_file()}


def test_the_readme_works_from_the_wheel(tmp_path):
    venv = install_wheel(tmp_path)
    installed = files_in(venv)
    work = tmp_path / "work"
    shutil.copytree(DEMO, work / "resources/demo")
    shutil.copytree(DEMO / "events", work / "my-events")
    (work / "bin").mkdir()
    (work / "bin/polysum").symlink_to(venv / "bin/polysum")

    blocks = "".join(re.findall(r"```sh\n(.*?)```", README, re.DOTALL))
    commands = re.findall(r"^polysum (?:.*\\\n)*.*", blocks, re.MULTILINE)
    assert {command.split()[1] for command in commands} == {
        "brief",
        "summarize",
        "run",
        "score",
        "evaluate",
    }
    for command in commands:
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=work,
            env={"PATH": f"{work}/bin:/usr/bin:/bin", "HOME": str(tmp_path)} | HUB,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        if command.startswith("polysum summarize"):
            shown = "".join(f"> {line}\n" for line in done.stdout.splitlines())
            assert shown in README

    assert "English, French" in (work / "today.html").read_text(encoding="utf-8")
    assert (work / "results/demo/report.html").exists()
    assert (work / "results/summaries/coverage/el/rail-strike.txt").exists()
    assert files_in(venv) == installed
