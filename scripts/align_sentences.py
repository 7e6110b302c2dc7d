from polysum_job import Job, run, without_pandas

from polysum.alignment.links import align_events
from polysum.core import tables
from polysum.core.event_tables import load_events


def main(job: Job) -> None:
    events = load_events(job.inputs["articles"], job.inputs["sentences"])
    tables.write_rows(job.outputs["links"], tables.LINKS, align_events(events))


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
