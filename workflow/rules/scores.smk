rule read_outside_summaries:
    """Read the finished summaries of outside systems and MultiLing's participants."""
    input:
        unpacked=unpacked_events,
        manifest=manifest("summary"),
    output:
        summaries=RESULTS / "events/{batch}/outside.parquet",
        unreadable=RESULTS / "events/{batch}/outside.skipped.json",
    params:
        configured=outside_systems,
        version=version_of("read_outside_summaries"),
    log:
        LOGS / "read_outside_summaries/{batch}.log",
    benchmark:
        BENCHMARKS / "read_outside_summaries/{batch}.tsv"
    priority: 1
    localrule: True
    threads: 1
    resources:
        mem_mb=documents_request("summary", 500, per_mb=10, limit=2000),
        runtime=documents_request("summary", 10, per_mb=0.1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/read_outside_summaries.py"


rule score_summaries:
    """Score every system's summaries of one batch, but for those whose scores it already has."""
    input:
        unpack(sources_to_score),
        summaries=summaries_to_score,
        references=rules.read_references.output.references,
    output:
        scores=update(RESULTS / "scores/{batch}.parquet"),
    params:
        scoring=CONFIG.scoring.model_dump(exclude={*OF_THE_TABLES}),
        words=CONFIG.words,
        budgets=lambda wildcards: experiment().budgets([wildcards.batch]),
        languages=lambda wildcards: experiment().listing.all_languages,
        version=scoring_version,
    log:
        LOGS / "score_summaries/{batch}.log",
    benchmark:
        BENCHMARKS / "score_summaries/{batch}.tsv"
    threads: 4 if SCORING_MODELS else 1
    resources:
        mem_mb=request(4000 if SCORING_MODELS else 700, per_mb=50),
        runtime=request(120, per_mb=240) if SCORING_MODELS else request(10, per_mb=2),
    conda:
        environment("base", SCORING_MODELS)
    script:
        "../../scripts/score_summaries.py"


rule rank_systems:
    """Write all scores, and the leaderboard with its intervals and paired tests."""
    input:
        unpacked_events,
        unpack(all_learnt_files),
        scores=score_tables,
    output:
        scores=RESULTS / "scores.tsv",
        signature=RESULTS / "scores.signature.txt",
        leaderboard=RESULTS / "leaderboard.tsv",
        comparisons=RESULTS / "comparisons.tsv",
        latex=RESULTS / "leaderboard.tex",
        languages=RESULTS / "languages.tex",
        markdown=RESULTS / "leaderboard.md",
    params:
        scoring=lambda wildcards: experiment().scoring.plain(),
        seed=CONFIG.seed,
        why_unscored=lambda wildcards: experiment().why_unscored,
        version=version_of("rank_systems", *METRICS),
    log:
        LOGS / "rank_systems.log",
    benchmark:
        BENCHMARKS / "rank_systems.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=100),
        runtime=request(10, per_mb=1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/rank_systems.py"
