from polysum_job import Job, run, without_pandas

from polysum.core import tables
from polysum.methods.common.registry import built_in
from polysum.pipeline.generators import needs_extra, schema_with_record
from polysum.pipeline.summaries import Assignment, Focus, summarize_batch


def main(job: Job) -> None:
    given, focus = Assignment(**job.params["assignment"]), Focus(**job.params["focus"])
    if given.settings.select in built_in() and not needs_extra(given.settings):
        without_pandas()
    rows = summarize_batch(job.wildcards["system"], job.inputs, given, focus)
    tables.write_rows(job.outputs["summaries"], schema_with_record(given.settings), rows)


if __name__ == "__main__":
    run(main, globals())
