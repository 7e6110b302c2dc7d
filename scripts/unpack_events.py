import shutil
from pathlib import Path

from polysum.core.download import verify
from polysum.core.files import replacing
from polysum.events.archives import unpack
from polysum_job import Job, run


def main(job: Job) -> None:
    path = Path(job.params["source"]["path"])
    verify(path, job.params["source"].get("sha256"))
    if path.suffix.lower() == ".jsonl":
        with replacing(job.outputs["folder"]) as scratch:
            scratch.mkdir()
            shutil.copy(path, scratch)
    else:
        unpack(path, job.outputs["folder"])


if __name__ == "__main__":
    run(main, globals())
