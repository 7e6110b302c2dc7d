"""Complete settings for each model, as the workflow passes them."""

COMMON = {
    "dim": 50,
    "window": 5,
    "epochs": 5,
    "min_count": 5,
    "rate": 0.05,
    "max_sentences": None,
    "seed": 0,
    "deterministic": False,
}
WORDS = {"sample": 1e-3, "negative": 5}
PARAGRAPHS = {"sample": 1e-3, "infer_epochs": 20, "dim": 128, "window": 8, "rate": 0.025}
GLOVE = {"window": 15, "epochs": 25, "x_max": 100, "exponent": 0.75, "memory_mb": 1024}
MODELS = {"cbow": WORDS, "skipgram": WORDS, "dm": PARAGRAPHS, "dbow": PARAGRAPHS, "glove": GLOVE}


def settings_of(model, **changes):
    return {"model": model, **COMMON, **MODELS[model], **changes}


def small_settings(model, **changes):
    small = {"dim": 4, "window": 2, "epochs": 30, "sample": 0.01}
    return settings_of(model, **small | {"deterministic": True} | changes)
