from polysum import tables
from polysum.papers.sweeps import sweep_cells
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = sweep_cells(job.wildcards["embedding"], job.inputs, job.params["settings"])
    tables.write_rows(job.outputs["scores"], tables.SWEEP, rows)


if __name__ == "__main__":
    run(main, globals())
