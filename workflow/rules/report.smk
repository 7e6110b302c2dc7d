report: "../report/workflow.rst"


rule write_report:
    """Write one self-contained page: scores, summaries with their sources, and the run's record."""
    input:
        unpacked_events,
        unpack(report_tables),
        leaderboard=rules.rank_systems.output.leaderboard,
        autoencoders=lambda wildcards: list(labelled_autoencoders().values()),
        skipped=rules.list_skipped.output.table,
    output:
        page=report(RESULTS / "report.html", caption="../report/report.rst", category="Results"),
    params:
        words=CONFIG.words,
        has_own_budgets=lambda wildcards: bool(experiment().listing.budgets),
        config=config_text,
        warnings=lambda wildcards: CONFIG_WARNINGS + experiment().listing.warnings,
        autoencoders=lambda wildcards: list(labelled_autoencoders()),
        version=version_of("write_report"),
    log:
        LOGS / "write_report.log",
    benchmark:
        BENCHMARKS / "write_report.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=50, limit=2000),
        runtime=request(10, per_mb=0.1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/write_report.py"


rule report:
    """The page report.html."""
    input:
        rules.write_report.output,
        rules.check_skipped.output,
