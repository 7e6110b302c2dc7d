rule pack_bundle:
    """Pack the run for a colleague. Only `bundle-with-articles.zip` holds articles."""
    input:
        learning_check,
        rules.check_skipped.output,
        unpack(bundled_tables),
        published=lambda wildcards: [*rules.rank_systems.output, *grid_figures(wildcards)],
    output:
        bundle=RESULTS / "{bundle,bundle|bundle-with-articles}.zip",
    params:
        contents=bundle_contents,
        version=version_of("pack_bundle"),
    log:
        LOGS / "pack_bundle/{bundle}.log",
    benchmark:
        BENCHMARKS / "pack_bundle/{bundle}.tsv"
    threads: 1
    resources:
        mem_mb=request(700),
        runtime=request(60),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/pack_bundle.py"
