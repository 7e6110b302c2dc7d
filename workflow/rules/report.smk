report: "../report/workflow.rst"


rule pack_events:
    """Compress a batch's articles, summaries and scores for the report."""
    input:
        unpack(report_tables),
    output:
        folder=directory(RESULTS / "report-events/{batch}"),
    params:
        full_text=CONFIG.report.full_text,
        version=version_of("pack_events"),
    log:
        LOGS / "pack_events/{batch}.log",
    benchmark:
        BENCHMARKS / "pack_events/{batch}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=50),
        runtime=request(10, per_mb=1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/pack_events.py"


rule write_report:
    """Write one page: scores, summaries with their sources, and the run's record."""
    input:
        unpacked_events,
        batches=packed_batches,
        leaderboard=if_scored([rules.rank_systems.output.leaderboard]),
        comparisons=if_scored([rules.rank_systems.output.comparisons]),
        generated=lambda wildcards: selection_tables(WRITERS, [*experiment().listing.batches][:1]),
        autoencoders=lambda wildcards: list(labelled_autoencoders().values()),
        skipped=rules.list_skipped.output.table,
    output:
        page=report(RESULTS / "report.html", caption="../report/report.rst", category="Results"),
    params:
        words=CONFIG.words,
        has_own_budgets=lambda wildcards: bool(experiment().listing.budgets),
        config=config_text,
        paths=lambda wildcards: local_paths(CONFIG),
        scoring=lambda wildcards: experiment().scoring.plain(),
        single_file=CONFIG.report.single_file,
        warnings=lambda wildcards: CONFIG_WARNINGS + experiment().listing.warnings,
        autoencoders=lambda wildcards: list(labelled_autoencoders()),
        version=version_of("write_report"),
    log:
        LOGS / "write_report.log",
    benchmark:
        BENCHMARKS / "write_report.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=1, limit=1000),
        runtime=request(10, per_mb=0.01),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/write_report.py"


rule report:
    """The page report.html."""
    input:
        rules.write_report.output,
        packed_batches,
        learning_check,
        rules.check_skipped.output,
