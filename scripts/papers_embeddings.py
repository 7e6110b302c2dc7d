import pandas as pd
from polysum_job import Job, run

from polysum.core.event_tables import load_events
from polysum.core.tables import write_tsv
from polysum.papers.diagnostics import describe_embedding


def main(job: Job) -> None:
    events = list(load_events(job.inputs["articles"], job.inputs["sentences"]).values())
    folders = dict.fromkeys(job.inputs["models"])
    rows = [describe_embedding(folder, events, job.params["seed"]) for folder in folders]
    write_tsv(job.outputs["table"], pd.DataFrame(rows))


if __name__ == "__main__":
    run(main, globals())
