# What the jobs of the target `papers` read.


def papers_systems():
    """Also stops, with the cause, a run that lacks what the papers need."""
    return plainly(papers_plan.runs)(experiment())


def papers_name(embedding):
    papers_systems()
    return f"{design.PREFIX}{embedding}"


def papers_runs(wildcards):
    return selection_tables(papers_systems())


def papers_shards(wildcards):
    papers_systems()
    return {language: shard_folders(MATERIALS.corpora[language]) for language in design.LANGUAGES}


def papers_embedding_folders(wildcards):
    names = [(name, language) for name in design.MODELS for language in design.LANGUAGES]
    names += [(name, "en") for name in design.sweep_points(CONFIG.papers.dimensions)]
    return {"models": [embedding_folder(papers_name(name), language) for name, language in names]}


def papers_training_tables(wildcards):
    name = papers_name(wildcards.embedding)
    return [t for views in design.VIEW_SETS for t in training_tables(name, design.stored_as(views))]


def papers_fused_matrices(wildcards):
    names = [papers_name(model) for model in design.TABLE_MODELS]
    return matrix_tables(names, [design.stored_as(views) for views in design.VIEW_SETS])


def sweep_inputs(wildcards):
    view_sets = sorted({design.stored_as(views) for _, views in design.cells(wildcards.embedding)})
    files = event_tables(experiment().listing.batches) | {"references": reference_tables()}
    if wildcards.embedding in design.TABLE_MODELS:
        files["autoencoders"] = rules.papers_autoencoders.output.autoencoders
    return files | {"matrices": matrix_tables(papers_name(wildcards.embedding), view_sets)}
