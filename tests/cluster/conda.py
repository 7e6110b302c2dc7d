"""Builds the environments in envs/ and runs the demo in them: `make test-conda`."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cluster.comparing import compare_with_local_run
from tests.workflow.running import snakemake

# Snakemake appends its own site-packages to a job's path, which would hide a missing package.
# This fences that folder off but for Snakemake's preamble, and notes what each job took from it.
WITNESS = """\
import atexit, json, os, pkgutil, sys

class Fence:
    finder = pkgutil.get_importer({host!r})

    def find_spec(self, name, target=None):
        return self.finder.find_spec(name, target) if name in {allowed!r} else None

sys.path_importer_cache[{host!r}] = Fence()

@atexit.register
def note():
    files = {{name: getattr(each, "__file__", None) or "" for name, each in sys.modules.items()}}
    taken = [file for file in files.values() if file.startswith({host!r})]
    packages = {{os.path.relpath(file, {host!r}).split("/")[0].split(".")[0] for file in taken}}
    if "polysum_job" in files:
        with open(os.path.join({folder!r}, str(os.getpid())), "w") as record:
            json.dump([sys.prefix, sorted(packages)], record)
"""
PREAMBLE = "import snakemake.iocontainers, snakemake.logging, sys; print(*sys.modules)"


def provide_conda(scratch):
    if shutil.which("conda"):
        return
    if not shutil.which("micromamba"):
        sys.exit("This test needs conda, or micromamba to install it")
    create = "micromamba create --quiet --yes --override-channels -c conda-forge conda"
    subprocess.run([*create.split(), "--prefix", scratch / "conda"], check=True)
    os.environ["PATH"] += f"{os.pathsep}{scratch}/conda/bin"


def check_witnesses(folder, jobs, allowed):
    records = [json.loads(path.read_text()) for path in folder.iterdir()]
    assert len(records) == jobs, f"Only {len(records)} of {jobs} jobs ran in an environment"
    borrowed = {name for _, names in records for name in names}
    assert borrowed <= allowed, f"Jobs took from the host: {sorted(borrowed - allowed)}"
    print(f"{jobs} jobs ran in {len({prefix for prefix, _ in records})} conda environments")
    print(f"From the host they took only Snakemake's preamble: {', '.join(sorted(borrowed))}")


def main():
    with TemporaryDirectory() as name:
        scratch = Path(name)
        provide_conda(scratch)
        folder, witnesses = scratch / "demo", scratch / "witnesses"
        witnesses.mkdir()
        conda = ["--software-deployment-method", "conda"]
        snakemake(folder, *conda, "--conda-create-envs-only")
        allowed = set(subprocess.check_output([sys.executable, "-c", PREAMBLE], text=True).split())
        host = sysconfig.get_path("purelib")
        witness = WITNESS.format(host=host, allowed=allowed, folder=str(witnesses))
        for packages in folder.glob(".snakemake/conda/*/lib/python*/site-packages"):
            (packages / "sitecustomize.py").write_text(witness)
        print("The environments are built", flush=True)
        jobs = snakemake(folder, *conda).jobs
        check_witnesses(witnesses, jobs.total() - jobs["all"], allowed)
        compare_with_local_run(folder)


if __name__ == "__main__":
    main()
