# The names that the config's files go by.


def names_in_use(wildcards):
    systems, listing = experiment().systems.values(), experiment().listing
    return {
        "system": [*CONFIG.methods],
        "grid": experiment().grids,
        "language": listing.all_languages,
        "batch": [*listing.batches],
        "embedding": [*CONFIG.embeddings],
        "vectors": [f"{name}.{language}" for name, language in named_embeddings()],
        "views": [views for each in systems for views in each.view_sets],
        "fit": [fit_key(each.fit) for each in systems if each.fit],
        "key": [*DOWNLOADS, *PACKED_EVENTS, *MATERIALS.corpus, *MATERIALS.embedding],
    }
