# Memory and time requests. Snakemake works them out anew once a job's input exists.
from polysum.pipeline.requests import Request, megabytes


def request(*terms, **named):
    return lambda wildcards, input, attempt: Request(*terms, **named).amount(megabytes(input), attempt)


def documents_request(kind, *terms, **named):
    """For a job whose files are named in a manifest."""

    def amount(wildcards, attempt):
        size = experiment().listing.sizes[kind].get(wildcards.batch, 0)
        return Request(*terms, **named).amount(size, attempt)

    return amount


def training_memory(wildcards, input, attempt):
    settings = MATERIALS.embedding[wildcards.key].recipe.settings
    base = 1500 + getattr(settings, "memory_mb", 0)
    # Memory follows the vocabulary, which levels off. This is room for three million words.
    limit = base + 3 * (700 + 16 * settings.width)
    return Request(base, per_mb=settings.width / 10, limit=limit).amount(megabytes(input), attempt)


def training_minutes(wildcards, input, attempt):
    epochs = MATERIALS.embedding[wildcards.key].recipe.settings.epochs
    return Request(10, per_mb=epochs / 20).amount(megabytes(input), attempt)
