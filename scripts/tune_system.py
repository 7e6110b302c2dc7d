import pandas as pd
from polysum_job import Job, run

from polysum.core import tables
from polysum.methods import Tuned
from polysum.methods.common.tuning import tune
from polysum.pipeline.summaries import Assignment, load_tasks


def main(job: Job) -> None:
    given = Assignment(**job.params["assignment"])
    assert isinstance(given.settings, Tuned)
    rows = list(tune(load_tasks(job.inputs, given), given.method, given.settings, given.languages))
    tables.write_rows(job.outputs["table"], tables.tuning_schema(given.settings.GRID), rows)
    tables.write_tsv(job.outputs["record"], pd.DataFrame(rows))


if __name__ == "__main__":
    run(main, globals())
