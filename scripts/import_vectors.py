from polysum_job import Job, run

from polysum.core.settings import Source
from polysum.embeddings.pretrained import import_vectors
from polysum.ingest.download import verify


def main(job: Job) -> None:
    source = Source(**job.params["source"])
    verify(source.file, source.sha256)
    import_vectors(source.file, job.outputs["model"], job.params["language"], source.member)


if __name__ == "__main__":
    run(main, globals())
