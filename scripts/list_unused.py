from pathlib import Path

from polysum_job import Job, run

from polysum.pipeline.unused import report, unused


def main(job: Job) -> None:
    results, cache = map(Path, job.params["folders"])
    found = unused(results, cache, job.params["names"], map(Path, job.params["sources"]))
    report(found, job.params["removes"])


if __name__ == "__main__":
    run(main, globals())
