from polysum.files import replacing
from polysum.fusion.fitting import fit_autoencoder, limit_threads
from polysum.fusion.matrix import read_sentences
from polysum.papers import design
from polysum.plan.systems import fit_settings
from polysum_job import Job, run


def main(job: Job) -> None:
    limit_threads(job.threads)
    with replacing(job.outputs["autoencoders"]) as scratch:
        for views in design.VIEW_SETS:
            rows = read_sentences(design.matrices_of(views, job.inputs["matrices"]))
            for fusion in design.AUTOENCODERS:
                settings = fit_settings(fusion, job.params["settings"])
                fit_autoencoder(rows, scratch / views / fusion, settings)


if __name__ == "__main__":
    run(main, globals())
