from pathlib import Path

from polysum_job import Job, run

from polysum.datasets.packed import unpack
from polysum.ingest.download import verify


def main(job: Job) -> None:
    path = Path(job.params["source"]["path"])
    verify(path, job.params["source"].get("sha256"))
    unpack(path, job.outputs["folder"])


if __name__ == "__main__":
    run(main, globals())
