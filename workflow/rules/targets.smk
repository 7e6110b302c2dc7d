rule shards:
    """The corpora, as tokenized Parquet shards."""
    input:
        shard_folders(MATERIALS.corpus.values()),


rule embeddings:
    """Every embedding that the config names, in each language that it has."""
    input:
        sorted({embedding_folder(name, language) for name, language in named_embeddings()}),


rule vectors:
    """Those embeddings in word2vec's format, but for dbow and encoders, which have no word vectors."""
    input:
        [
            RESULTS / "vectors" / f"{name}.{language}.vec"
            for name, language in named_embeddings()
            if not is_encoder(name) and all_models()[CONFIG.embeddings[name].model].has_word_vectors
        ],


rule sentences:
    """The events, as tables of articles, sentences and references."""
    input:
        rules.check_skipped.output,
        unpack(lambda wildcards: event_tables(experiment().listing.batches)),
        references=lambda wildcards: reference_tables(),


rule alignments:
    """The links between translated sentences."""
    input:
        lambda wildcards: link_tables(),
        rules.check_skipped.output,


rule matrices:
    """The aligned matrices that the systems use."""
    input:
        used_matrices,
        rules.check_skipped.output,


rule autoencoders:
    """The autoencoders that the systems use."""
    input:
        lambda wildcards: autoencoder_folders(experiment().systems.values()),
        rules.check_skipped.output,


rule summaries:
    """Every system's summaries."""
    input:
        summary_folders,
        learning_check,
        rules.check_skipped.output,


rule scores:
    """The scores and the leaderboard."""
    input:
        rules.rank_systems.output,
        grid_figures,
        learning_check,
        rules.check_skipped.output,


rule bundle:
    """The run, packed for a colleague."""
    input:
        RESULTS / "bundle.zip",


rule bundle_with_articles:
    """The same with the events' files."""
    input:
        RESULTS / "bundle-with-articles.zip",


rule briefing:
    """The stories or events as a briefing, in each of its formats."""
    input:
        rules.write_briefing.output,
        rules.check_skipped.output,


rule coverage_weights:
    """Concept weights fitted on the run's references."""
    input:
        rules.fit_weights.output,
        rules.check_skipped.output,


rule papers:
    """The reproduction of both papers."""
    input:
        rules.papers_tables.output,
        rules.papers_corpora.output,
        rules.papers_embeddings.output,
        rules.papers_codes.output,
        rules.check_skipped.output,
