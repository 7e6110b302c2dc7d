from polysum.events.documents import read_manifest
from polysum.events.from_catalog import write_references
from polysum_job import Job, run


def main(job: Job) -> None:
    write_references(read_manifest(job.inputs["manifest"][0]), job.outputs["references"])


if __name__ == "__main__":
    run(main, globals())
