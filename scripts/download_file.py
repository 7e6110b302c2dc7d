from polysum_job import Job, run

from polysum.ingest.download import download
from polysum.pipeline.addresses import revealed


def main(job: Job) -> None:
    [url] = revealed([job.params["url"]], job.config)
    download(url, job.outputs["file"], job.params["sha256"])


if __name__ == "__main__":
    run(main, globals())
