from polysum_job import Job, run

from polysum.fusion import backend
from polysum.fusion.matrix import read_sentences
from polysum.fusion.settings import Fit


def main(job: Job) -> None:
    backend.prepare()
    from polysum.fusion.fitting import fit_autoencoder, limit_threads

    limit_threads(job.threads)
    rows = read_sentences(job.inputs["matrices"])
    fit_autoencoder(rows, job.outputs["autoencoder"], Fit(**job.params["fit"]), job.params["seed"])


if __name__ == "__main__":
    run(main, globals())
