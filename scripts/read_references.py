from polysum.events.catalog import Document
from polysum.events.references import write_references
from polysum_job import Job, run


def main(job: Job) -> None:
    documents = [Document(**fields) for fields in job.params["documents"]]
    write_references(documents, job.outputs["references"])


if __name__ == "__main__":
    run(main, globals())
