rule plot_grid:
    """Draw a system's scores against each axis of its grid, for a paper."""
    input:
        leaderboard=rules.rank_systems.output.leaderboard,
    output:
        figure=RESULTS / "grids/{system}.pdf",
    params:
        scoring=lambda wildcards: experiment().scoring.plain(),
        version=version_of("plot_grid"),
    log:
        LOGS / "plot_grid/{system}.log",
    benchmark:
        BENCHMARKS / "plot_grid/{system}.tsv"
    localrule: True
    threads: 1
    resources:
        mem_mb=request(700),
        runtime=request(10),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/plot_grid.py"
