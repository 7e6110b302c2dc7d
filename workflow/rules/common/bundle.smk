# What a bundle holds.
from polysum.bundles.contents import plan_contents


def has_articles(wildcards):
    return wildcards.bundle == "bundle-with-articles"


def bundled_tables(wildcards):
    return event_tables(experiment().listing.batches if has_articles(wildcards) else []) | {
        "summaries": selection_tables(experiment().systems) + outside_tables(),
        "references": reference_tables(),
        "scores": score_tables(wildcards),
    }


def bundle_contents(wildcards):
    return plainly(plan_contents)(CONFIG, experiment().scoring, has_articles(wildcards)).plain()
