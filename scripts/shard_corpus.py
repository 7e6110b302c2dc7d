from pathlib import Path

from polysum.corpora.shards import write_shards
from polysum_job import Job, run


def main(job: Job) -> None:
    source, language = job.params["source"], job.params["language"]
    write_shards(
        Path(source["path"]), job.outputs["shards"], language, source, job.params["shard_mb"]
    )


if __name__ == "__main__":
    run(main, globals())
