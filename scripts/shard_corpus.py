from polysum_job import Job, run

from polysum.core.settings import Source
from polysum.corpora.sharding import write_shards


def main(job: Job) -> None:
    source = Source(**job.params["source"])
    write_shards(source, job.outputs["shards"], job.params["language"], job.params["shard_mb"])


if __name__ == "__main__":
    run(main, globals())
