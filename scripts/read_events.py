from polysum.events.documents import read_manifest
from polysum.events.from_catalog import write_events
from polysum_job import Job, run


def main(job: Job) -> None:
    documents = read_manifest(job.inputs["manifest"][0])
    write_events(documents, job.outputs["articles"], job.outputs["sentences"])


if __name__ == "__main__":
    run(main, globals())
