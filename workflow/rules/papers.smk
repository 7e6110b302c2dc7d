PAPERS = RESULTS / "papers"
ENCODER_TABLES = ["encoder_table3", "encoder_claims", "encoder_comparisons"] * bool(PAPERS_PLAN.encoder)


rule papers_autoencoders:
    """Fit an embedding's eight autoencoders of Table 3 with one seed, in one process."""
    input:
        matrices=papers_training_tables,
    output:
        autoencoders=directory(PAPERS / "autoencoders/{embedding}"),
    params:
        settings=CONFIG.papers.autoencoder.plain(),
        seed=lambda wildcards: PAPERS_PLAN.seed_of(wildcards.embedding),
        version=version_of("papers_autoencoders"),
    log:
        LOGS / "papers_autoencoders/{embedding}.log",
    benchmark:
        BENCHMARKS / "papers_autoencoders/{embedding}.tsv"
    threads: 1
    resources:
        mem_mb=request(2000, per_mb=10),
        runtime=request(20, per_mb=0.5),
    conda:
        "../../envs/tensorflow.yaml"
    script:
        "../../scripts/papers_autoencoders.py"


rule papers_sweep:
    """Score an embedding's cells at each of the 13 values of alpha."""
    input:
        unpack(sweep_inputs),
    output:
        scores=PAPERS / "sweeps/{embedding}.parquet",
    params:
        words=CONFIG.words,
        tokens=CONFIG.scoring.tokens,
        version=version_of("papers_sweep", find_method("pool")),
    log:
        LOGS / "papers_sweep/{embedding}.log",
    benchmark:
        BENCHMARKS / "papers_sweep/{embedding}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=10),
        runtime=request(10, per_mb=0.5),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/papers_sweep.py"


rule papers_corpora:
    """Count the sentences, words and vocabulary of the corpora."""
    input:
        unpack(papers_shards),
    output:
        table=PAPERS / "corpora.tsv",
    params:
        version=version_of("papers_corpora"),
    log:
        LOGS / "papers_corpora.log",
    benchmark:
        BENCHMARKS / "papers_corpora.tsv"
    threads: 1
    resources:
        mem_mb=request(1000, per_mb=1),
        runtime=request(10, per_mb=0.02),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/papers_corpora.py"


rule papers_embeddings:
    """Record what each embedding was trained on, and measure what it learnt."""
    input:
        unpack(papers_embedding_folders),
        unpack(lambda wildcards: event_tables(experiment().listing.batches)),
    output:
        table=PAPERS / "embeddings.tsv",
    params:
        seed=CONFIG.seed,
        version=version_of("papers_embeddings"),
    log:
        LOGS / "papers_embeddings.log",
    benchmark:
        BENCHMARKS / "papers_embeddings.tsv"
    threads: 1
    resources:
        mem_mb=request(1500, per_mb=0.5),
        runtime=request(30, per_mb=0.02),
    conda:
        "../../envs/embeddings.yaml"
    script:
        "../../scripts/papers_embeddings.py"


rule papers_codes:
    """Measure whether each autoencoder brings a sentence's single views together."""
    input:
        matrices=papers_fused_matrices,
        autoencoders=expand(
            rules.papers_autoencoders.output.autoencoders,
            embedding=PAPERS_PLAN.first_runs(PAPERS_PLAN.fused_models),
        ),
    output:
        table=PAPERS / "autoencoders.tsv",
    params:
        seed=CONFIG.seed,
        version=version_of("papers_codes"),
    log:
        LOGS / "papers_codes.log",
    benchmark:
        BENCHMARKS / "papers_codes.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=10),
        runtime=request(10, per_mb=0.1),
    conda:
        "../../envs/embeddings.yaml"
    script:
        "../../scripts/papers_codes.py"


rule papers_tables:
    """Write the papers' tables and figure, and test their claims."""
    input:
        unpack(lambda wildcards: learnt_files(papers_systems())),
        runs=papers_runs,
        participants=lambda wildcards: outside_tables(),
        references=lambda wildcards: reference_tables(),
        sweeps=expand(rules.papers_sweep.output.scores, embedding=PAPERS_PLAN.sweeps),
    output:
        **{name: PAPERS / f"{name}.tsv" for name in ENCODER_TABLES},
        table3=PAPERS / "table3.tsv",
        participants=PAPERS / "participants.tsv",
        runs=PAPERS / "runs2015.tsv",
        dimensions=PAPERS / "dimensions.tsv",
        figure=PAPERS / "dimensions.png",
        claims=PAPERS / "claims.tsv",
        comparisons=PAPERS / "comparisons.tsv",
        signature=PAPERS / "signature.txt",
    params:
        settings={key: CONFIG.plain()[key] for key in ("papers", "scoring", "seed", "words")},
        configured=outside_systems,
        version=version_of("papers_tables"),
    log:
        LOGS / "papers_tables.log",
    benchmark:
        BENCHMARKS / "papers_tables.tsv"
    threads: 1
    resources:
        mem_mb=request(1000, per_mb=50),
        runtime=request(20, per_mb=2),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/papers_tables.py"
