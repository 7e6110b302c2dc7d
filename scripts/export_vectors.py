from polysum_job import Job, run

from polysum.embeddings.store import export_word2vec


def main(job: Job) -> None:
    export_word2vec(job.inputs["model"][0], job.outputs["vectors"])


if __name__ == "__main__":
    run(main, globals())
