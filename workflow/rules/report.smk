report: "../report/workflow.rst"


rule write_report:
    """Write one self-contained page: scores, summaries with their sources, and the run's record."""
    input:
        unpacked_events,
        tables=report_tables,
        leaderboard=rules.rank_systems.output.leaderboard,
        autoencoders=lambda wildcards: list(labelled_autoencoders().values()),
    output:
        page=report(RESULTS / "report.html", caption="../report/report.rst", category="Results"),
    params:
        settings=lambda wildcards: json.dumps(SETTINGS),
        warnings=listing_warnings,
        files=report_files,
        templates=report_fingerprint(),
        code=code("write_report.py"),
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
