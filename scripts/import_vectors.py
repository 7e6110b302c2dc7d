from pathlib import Path

from polysum.download import verify
from polysum.embeddings.pretrained import import_vectors
from polysum_job import Job, run


def main(job: Job) -> None:
    source = job.params["source"]
    verify(Path(source["path"]), source.get("sha256"))
    import_vectors(Path(source["path"]), job.outputs["model"], job.params["language"])


if __name__ == "__main__":
    run(main, globals())
