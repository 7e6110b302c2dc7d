from polysum_job import Job, run, without_pandas

from polysum.datasets.documents import read_manifest
from polysum.datasets.from_catalog import write_references
from polysum.pipeline.unreadable import noted_in


def main(job: Job) -> None:
    with noted_in(job.outputs["unreadable"]) as note:
        write_references(read_manifest(job.inputs["manifest"][0]), job.outputs["references"], note)


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
