from contextlib import suppress
from pathlib import Path

from polysum_job import Job, run, without_pandas

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.event_tables import load_references
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring


def _earlier(path: Path) -> list[tables.Row]:
    with suppress(PolysumError):
        return tables.read_rows([path], tables.SCORES)
    return []


def main(job: Job) -> None:
    rows = tables.read_rows(job.inputs.get("summaries", []), tables.SUMMARIES)
    wanted = [row for row in rows if row["language"] in job.params["languages"]]
    scores = score_summaries(
        wanted,
        load_references(job.inputs["references"]),
        Scoring(**job.params["scoring"]),
        lambda key: job.params["budgets"].get(key[0], {}).get(key[1], job.params["words"]),
        _earlier(job.outputs["scores"]),
        job.params["version"],
    )
    tables.write_rows(job.outputs["scores"], tables.SCORES, scores)


if __name__ == "__main__":
    without_pandas()
    run(main, globals())
