# What the jobs of the target `papers` read.


def papers_systems():
    """Also stops, with the cause, a run that lacks what the papers need."""
    return plainly(PAPERS_PLAN.systems)(experiment())


def papers_name(run):
    papers_systems()
    return PAPERS_PLAN.embedding_of(run)


def papers_runs(wildcards):
    return selection_tables(papers_systems())


def papers_shards(wildcards):
    papers_systems()
    return {language: shard_folders(MATERIALS.corpora[language]) for language in design.LANGUAGES}


def papers_embedding_folders(wildcards):
    runs = [(run, code) for run in PAPERS_PLAN.first_runs(design.MODELS) for code in design.LANGUAGES]
    runs += [(run, "en") for run in PAPERS_PLAN.first_runs(PAPERS_PLAN.points)]
    return {"models": [embedding_folder(papers_name(run), language) for run, language in runs]}


def papers_matrices(run):
    """Every cell takes its views from one matrix, so that no text is embedded twice."""
    return matrix_tables(papers_name(run), [design.ALL_VIEWS if design.is_fused(run) else "en"])


def papers_training_tables(wildcards):
    name = papers_name(wildcards.embedding)
    parallel = [t for views in design.VIEW_SETS for t in parallel_tables(name, design.stored_as(views))]
    return papers_matrices(wildcards.embedding) + parallel


def papers_fused_matrices(wildcards):
    return [t for run in PAPERS_PLAN.first_runs(PAPERS_PLAN.fused_models) for t in papers_matrices(run)]


def sweep_inputs(wildcards):
    files = event_tables(experiment().listing.batches) | {"references": reference_tables()}
    if design.is_fused(wildcards.embedding):
        files["autoencoders"] = rules.papers_autoencoders.output.autoencoders
    return files | {"matrices": papers_matrices(wildcards.embedding)}
