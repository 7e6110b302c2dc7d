from polysum.core import tables
from polysum.evaluation.scores import outside_summary
from polysum.events.documents import read_document, read_manifest
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = []
    for found in read_manifest(job.inputs["manifest"][0]):
        participant = found.name not in job.params["configured"]
        text = read_document(found)
        rows.append(outside_summary(found.name, found.language, found.event, text, participant))
    tables.write_rows(job.outputs["summaries"], tables.SUMMARIES, rows)


if __name__ == "__main__":
    run(main, globals())
