from polysum_job import Job, run

from polysum.core import tables
from polysum.papers.sweep import sweep_cells


def main(job: Job) -> None:
    rows = sweep_cells(
        job.wildcards["embedding"], job.inputs, job.params["words"], job.params["tokens"]
    )
    tables.write_rows(job.outputs["scores"], tables.SWEEP, rows)


if __name__ == "__main__":
    run(main, globals())
