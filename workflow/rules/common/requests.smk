# Memory and time requests. Snakemake works them out anew once a job's input exists.
from polysum.plan.requests import Request


def request(*terms, **named):
    return lambda wildcards, input, attempt: Request(*terms, **named).amount(input, attempt)


def documents_request(kind, *terms, **named):
    """For a job whose files are in its `params`."""

    def amount(wildcards, attempt):
        paths = {each["path"] for each in experiment().inputs.documents(wildcards.batch, kind)}
        return Request(*terms, **named).amount(paths, attempt)

    return amount


def training_memory(wildcards, input, attempt):
    settings = MATERIALS.embedding[wildcards.key].settings
    base = 1500 + (settings["memory_mb"] if settings["model"] == "glove" else 0)
    # Memory follows the vocabulary, which levels off. This is room for three million words.
    limit = base + 3 * (700 + 16 * settings["dim"])
    return Request(base, per_mb=settings["dim"] / 10, limit=limit).amount(input, attempt)


def training_minutes(wildcards, input, attempt):
    epochs = MATERIALS.embedding[wildcards.key].settings["epochs"]
    return Request(10, per_mb=epochs / 20).amount(input, attempt)
