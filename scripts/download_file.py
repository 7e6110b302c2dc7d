from polysum_job import Job

from polysum.ingest.download import download


def main(job: Job) -> None:
    download(job.params["url"], job.outputs["file"], job.params["sha256"])
