from polysum_job import Job, run, without_pandas

from polysum.core import tables
from polysum.core.errors import tolerated
from polysum.datasets.documents import read_document, read_manifest
from polysum.datasets.layouts import is_multiling_event
from polysum.evaluation.outside import outside_summary
from polysum.pipeline.unreadable import noted_in


def main(job: Job) -> None:
    rows = []
    with noted_in(job.outputs["unreadable"]) as note:
        for found in read_manifest(job.inputs["manifest"][0]):
            with tolerated(note):
                place, text = (found.name, found.language, found.event), read_document(found)
                takes_part = found.name not in job.params["configured"]
                rows.append(
                    outside_summary(*place, text, takes_part and is_multiling_event(found.event))
                )
    tables.write_rows(job.outputs["summaries"], tables.SUMMARIES, rows)


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
