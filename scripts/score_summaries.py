from polysum.core import tables
from polysum.core.event_tables import load_references
from polysum.evaluation.scores import Scoring, score_summaries
from polysum_job import Job, run


def main(job: Job) -> None:
    rows = tables.read_rows(job.inputs.get("summaries", []), tables.SUMMARIES)
    wanted = [row for row in rows if row["language"] in job.params["languages"]]
    scores = score_summaries(
        wanted, load_references(job.inputs["references"]), Scoring(**job.params["scoring"])
    )
    tables.write_rows(job.outputs["scores"], tables.SCORES, scores)


if __name__ == "__main__":
    run(main, globals())
