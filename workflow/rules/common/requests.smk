# Memory and time requests.
import math

from polysum.plan.requests import megabytes


def request(base, per_mb=0, limit=math.inf):
    """Megabytes or minutes that follow from the size of the input, and double on each retry."""

    def amount(wildcards, input, attempt):
        grown = per_mb * megabytes(input) if per_mb else 0
        return round(min(base + grown, limit) * 2 ** (attempt - 1))

    return amount


def training_memory(wildcards, input, attempt):
    settings = MATERIALS.embedding[wildcards.key].settings
    count = settings["memory_mb"] if settings["model"] == "glove" else 0
    return request(1000 + count, per_mb=settings["dim"] / 10)(wildcards, input, attempt)


def training_minutes(wildcards, input, attempt):
    epochs = MATERIALS.embedding[wildcards.key].settings["epochs"]
    return request(10, per_mb=epochs / 20)(wildcards, input, attempt)
