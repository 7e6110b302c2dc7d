import pandas as pd

from polysum import tables
from polysum.selection.registry import SELECTORS
from polysum.summaries.tasks import load_tasks
from polysum.summaries.tuning import tune
from polysum.tsv import write_tsv
from polysum_job import Job, run


def main(job: Job) -> None:
    settings = job.params["settings"]
    tasks = load_tasks(job.inputs, settings)
    rows = list(tune(tasks, SELECTORS[settings["select"]], settings["tune"], settings["languages"]))
    tables.write_rows(job.outputs["table"], tables.TUNING, rows)
    write_tsv(job.outputs["record"], pd.DataFrame(rows))


if __name__ == "__main__":
    run(main, globals())
