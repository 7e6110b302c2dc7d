"""Runs the whole workflow in a folder, as a user would."""

import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass

from tests.places import ROOT

_JOB = re.compile(r"^\s*(?:local)?(?:rule|checkpoint) (\w+):$", re.MULTILINE)
_LOG = re.compile(r"^ +log: (?:.*/)?logs/(.*)\.log$", re.MULTILINE)


@dataclass(frozen=True)
class Run:
    returncode: int
    output: str

    @property
    def jobs(self):
        """How many jobs of each rule ran, or would in a dry run. Targets such as `all` count."""
        return Counter(_JOB.findall(self.output))

    @property
    def names(self):
        """The jobs by the names of their logs, such as `summarize/lead/batch0`."""
        return set(_LOG.findall(self.output))


def command(folder, *arguments, config=None, root=ROOT):
    """`root` is a copy of the project, or None for a Snakefile in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    words = [sys.executable, "-m", "snakemake", "--cores", "1", "--nocolor"]
    if root:
        words += ["--snakefile", root / "workflow/Snakefile"]
    # Last, because --configfile swallows what follows it. Options go after targets likewise.
    words += arguments
    if config is not None:
        (folder / "config.json").write_text(json.dumps(config, default=str), encoding="utf-8")
        words += ["--configfile", "config.json"]
    return [str(word) for word in words]


def snakemake(folder, *arguments, config=None, check=True, root=ROOT, **options):
    """`options` go to `subprocess.run`."""
    done = subprocess.run(
        command(folder, *arguments, config=config, root=root),
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        **options,
    )
    assert not (check and done.returncode), done.stdout
    return Run(done.returncode, done.stdout)
