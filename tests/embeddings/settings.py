"""Settings and recipes for each model, as the workflow passes them."""

from polysum.embeddings.registry import all_models, model_settings
from polysum.embeddings.training import Recipe

MODELS = list(all_models())


def settings_of(model, **changes):
    return model_settings({"model": model, **changes}, "test", warn=False)


def small_settings(model, **changes):
    small = {"dim": 4, "window": 2, "epochs": 30, "sample": 0.01}
    return settings_of(model, **small | changes)


def small_recipe(model, seed=0, deterministic=True, **changes):
    settings = small_settings(model, **changes)
    return Recipe(language="en", settings=settings, seed=seed, deterministic=deterministic)
