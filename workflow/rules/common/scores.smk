# What the metrics need of a scoring job.
METRICS = CONFIG.scoring.common.declared
SCORING_MODELS = [model for model in map(CONFIG.scoring.common.model_of, METRICS) if model]


def sources_to_score(wildcards):
    return event_tables([wildcards.batch] if CONFIG.scoring.common.needs_sources else [])


def scoring_version(wildcards):
    models = [plainly(model_version)(model.name, model.kind) for model in SCORING_MODELS]
    return version_of("score_summaries", *METRICS) | {"models": models}


def scored_batches():
    listing = experiment().listing
    return listing.batches_with("reference" if CONFIG.scoring.common.needs_references else "article")
