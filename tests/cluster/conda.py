"""Builds the environments in envs/ and runs the demo in them: `make test-conda`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.cluster.comparing import compare_with_local_run
from tests.workflow.running import snakemake

# Snakemake appends its own site-packages to a job's path, which would hide a missing package.
# So each job notes the packages that it took from there.
WITNESS = """\
import atexit, json, os, sys

@atexit.register
def note():
    files = {{name: getattr(each, "__file__", None) or "" for name, each in sys.modules.items()}}
    host = {{name.split(".")[0] for name, file in files.items() if file.startswith({host!r})}}
    if "polysum_job" in files:
        with open(os.path.join({folder!r}, str(os.getpid())), "w") as record:
            json.dump([sys.prefix, sorted(host)], record)
"""
PREAMBLE = "import snakemake.iocontainers, snakemake.logging, sys; print(*sys.modules)"


def provide_conda(scratch):
    if shutil.which("conda"):
        return
    if not shutil.which("micromamba"):
        sys.exit("This test needs conda, or micromamba to install it")
    # conda 26.7 looks `nodefaults` up as a channel, which fails on a mirror of conda-forge alone.
    create = "micromamba create --quiet --yes --override-channels -c conda-forge conda<26.7"
    subprocess.run([*create.split(), "--prefix", scratch / "conda"], check=True)
    os.environ["PATH"] += f"{os.pathsep}{scratch}/conda/bin"


def check_witnesses(folder, jobs):
    records = [json.loads(path.read_text()) for path in folder.iterdir()]
    assert len(records) == jobs, f"Only {len(records)} of {jobs} jobs ran in an environment"
    own = subprocess.check_output([sys.executable, "-c", PREAMBLE], text=True).split()
    borrowed = {name for _, names in records for name in names}
    assert borrowed <= set(own), f"Jobs took from the host: {sorted(borrowed - set(own))}"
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
        for packages in folder.glob(".snakemake/conda/*/lib/python*/site-packages"):
            witness = WITNESS.format(host=sys.prefix, folder=str(witnesses))
            (packages / "sitecustomize.py").write_text(witness)
        print("The environments are built", flush=True)
        jobs = snakemake(folder, *conda).jobs
        check_witnesses(witnesses, jobs.total() - jobs["all"])
        compare_with_local_run(folder)


if __name__ == "__main__":
    main()
