from polysum import tables
from polysum.events.catalog import Document
from polysum.events.content import read_document
from polysum.scoring.outside import outside_summary
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = []
    for fields in job.params["documents"]:
        found = Document(**fields)
        participant = found.name not in job.params["configured"]
        text = read_document(found)
        rows.append(outside_summary(found.name, found.language, found.event, text, participant))
    tables.write_rows(job.outputs["summaries"], tables.SUMMARIES, rows)


if __name__ == "__main__":
    run(main, globals())
