from polysum_job import Job, run

from polysum.core.files import replacing
from polysum.fusion import backend
from polysum.fusion.matrix import read_sentences
from polysum.fusion.settings import AutoencoderSettings
from polysum.papers import design


def main(job: Job) -> None:
    backend.prepare()
    from polysum.fusion.fitting import fit_autoencoder, limit_threads

    limit_threads(job.threads)
    with replacing(job.outputs["autoencoders"]) as scratch:
        for views in design.VIEW_SETS:
            rows = read_sentences(
                design.training_matrices(views, job.inputs["matrices"]), views.split("+")
            )
            for fusion in design.AUTOENCODERS:
                fit = AutoencoderSettings(**job.params["settings"]).fit_for(fusion)
                fit_autoencoder(rows, scratch / views / fusion, fit, job.params["seed"])


if __name__ == "__main__":
    run(main, globals())
