import pandas as pd
from polysum_job import Job, run

from polysum.core import tables
from polysum.methods import Tuned
from polysum.methods.common.tuning import tune, write_choices
from polysum.pipeline.missing import noted_in_table
from polysum.pipeline.summaries import Assignment, load_tasks


def main(job: Job) -> None:
    given = Assignment(**job.params["assignment"])
    assert isinstance(given.settings, Tuned)
    tasks, rows = load_tasks(job.inputs, given), list[tables.Row]()
    with noted_in_table(job.outputs["table"]):
        rows = list(tune(tasks, given.method, given.settings, given.languages))
        write_choices(job.outputs["table"], given.settings.GRID, rows)
    tables.write_tsv(job.outputs["record"], pd.DataFrame(rows))


if __name__ == "__main__":
    run(main, globals())
