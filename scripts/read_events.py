from polysum.events.catalog import Document
from polysum.events.reading import write_events
from polysum_job import Job, run


def main(job: Job) -> None:
    documents = [Document(**fields) for fields in job.params["documents"]]
    write_events(documents, job.outputs["articles"], job.outputs["sentences"])


if __name__ == "__main__":
    run(main, globals())
