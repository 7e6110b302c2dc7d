from contextlib import suppress
from pathlib import Path

from polysum_job import Job, run, without_pandas

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.event_tables import load_events, load_references
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring


def _earlier(path: Path) -> list[tables.Row]:
    with suppress(PolysumError):
        return tables.read_rows([path], tables.SCORES)
    return []


def main(job: Job) -> None:
    scoring = Scoring(**job.params["scoring"])
    # A plug-in may need pandas, and transformers cannot load a model while it is blocked.
    if not any(own.plugin or scoring.common.model_of(own) for own in scoring.common.declared):
        without_pandas()
    rows = tables.read_rows(job.inputs.get("summaries", []), tables.SUMMARIES)
    wanted = [row for row in rows if row["language"] in job.params["languages"]]
    scores = score_summaries(
        wanted,
        load_references(job.inputs["references"]),
        scoring,
        lambda key: job.params["budgets"].get(key[0], {}).get(key[1], job.params["words"]),
        _earlier(job.outputs["scores"]),
        job.params["version"],
        load_events(job.inputs.get("articles", []), job.inputs.get("sentences", [])),
    )
    tables.write_rows(job.outputs["scores"], tables.SCORES, scores)


if __name__ == "__main__":
    run(main, globals())
