from polysum.embeddings.training import train_embedding
from polysum_job import Job, run


def main(job: Job) -> None:
    language, settings, corpus = (job.params[key] for key in ("language", "settings", "corpus"))
    train_embedding(
        job.inputs["shards"], job.outputs["model"], language, settings, job.threads, corpus
    )


if __name__ == "__main__":
    run(main, globals())
