import pandas as pd
from polysum_job import Job, run

from polysum.core.tables import write_tsv
from polysum.papers.diagnostics import describe_autoencoders


def main(job: Job) -> None:
    rows = [
        row
        for folder in job.inputs["autoencoders"]
        for row in describe_autoencoders(folder, job.inputs["matrices"], job.params["seed"])
    ]
    write_tsv(job.outputs["table"], pd.DataFrame(rows))


if __name__ == "__main__":
    run(main, globals())
