from polysum.core.download import download
from polysum_job import Job, run


def main(job: Job) -> None:
    download(job.params["url"], job.outputs["file"], job.params["sha256"])


if __name__ == "__main__":
    run(main, globals())
