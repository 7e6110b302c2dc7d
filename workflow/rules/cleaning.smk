rule list_unused:
    """Print the results and cached files that the config no longer uses."""
    input:
        unpacked_events,
    params:
        folders=lambda wildcards: [CONFIG.results, CONFIG.cache],
        names=names_in_use,
        sources=lambda wildcards: local_sources(CONFIG),
        removes=False,
    log:
        LOGS / "list_unused.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(10),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/list_unused.py"


rule remove_unused:
    """Remove them."""
    input:
        unpacked_events,
    params:
        folders=lambda wildcards: [CONFIG.results, CONFIG.cache],
        names=names_in_use,
        sources=lambda wildcards: local_sources(CONFIG),
        removes=True,
    log:
        LOGS / "remove_unused.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(10),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/list_unused.py"
