from polysum_job import Job, run

from polysum.embeddings.training import Recipe, train_embedding


def main(job: Job) -> None:
    recipe, corpus = Recipe(**job.params["recipe"]), job.params["corpus"]
    train_embedding(job.inputs["shards"], job.outputs["model"], recipe, job.threads, corpus)


if __name__ == "__main__":
    run(main, globals())
