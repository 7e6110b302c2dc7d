from polysum import tables
from polysum.scoring.scores import score_summaries
from polysum.stored import load_references
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = tables.read_rows(job.inputs.get("summaries", []), tables.SUMMARIES)
    wanted = [row for row in rows if row["language"] in job.params["languages"]]
    scores = score_summaries(
        wanted, load_references(job.inputs["references"]), job.params["settings"]
    )
    tables.write_rows(job.outputs["scores"], tables.SCORES, scores)


if __name__ == "__main__":
    run(main, globals())
