from polysum_job import Job, run

from polysum.embeddings.stored_encoder import store_encoder


def main(job: Job) -> None:
    store_encoder(job.params["name"], job.outputs["model"])


if __name__ == "__main__":
    run(main, globals())
