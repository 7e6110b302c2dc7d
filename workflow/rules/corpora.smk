rule download_file:
    """Fetch one URL into the cache. It runs locally, as compute nodes are often offline.

    The rule matches only missing files. Otherwise an update of its script would fetch gigabytes
    again, and train every embedding anew.
    """
    output:
        file=CACHE / "downloads/{key}/{name,[^/]+}",
    wildcard_constraints:
        key="|".join(MISSING_DOWNLOADS) or "none",
    params:
        url=lambda wildcards: concealed(DOWNLOADS[wildcards.key].url),
        sha256=lambda wildcards: DOWNLOADS[wildcards.key].sha256,
    log:
        LOGS / "download_file/{key}-{name}.log",
    benchmark:
        BENCHMARKS / "download_file/{key}-{name}.tsv"
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(720),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/download_file.py"


rule shard_corpus:
    """Stream one corpus file into tokenized Parquet shards."""
    input:
        corpus=lambda wildcards: tracked(MATERIALS.corpus[wildcards.key].source),
    output:
        shards=directory(CACHE / "shards/{key}"),
    params:
        source=lambda wildcards: described(MATERIALS.corpus[wildcards.key].source),
        stamp=lambda wildcards: stamp(MATERIALS.corpus[wildcards.key].source),
        language=lambda wildcards: MATERIALS.corpus[wildcards.key].language,
        shard_mb=CONFIG.shard_mb,
        version=shard_version,
    log:
        LOGS / "shard_corpus/{key}.log",
    benchmark:
        BENCHMARKS / "shard_corpus/{key}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=5, limit=1500),
        runtime=request(10, per_mb=0.02),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/shard_corpus.py"
