from pathlib import Path

from polysum_job import Job, run

from polysum.pipeline.unused import report, unused


def main(job: Job) -> None:
    results, cache = map(Path, job.params["folders"])
    report(unused(results, cache, job.params["names"]), job.params["removes"])


if __name__ == "__main__":
    run(main, globals())
