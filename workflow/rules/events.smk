checkpoint unpack_events:
    """Unpack an archive of events, whose content decides the rest of the DAG."""
    input:
        archive=lambda wildcards: tracked(PACKED_EVENTS[wildcards.key]),
    output:
        folder=directory(CACHE / "events/{key}"),
    params:
        source=lambda wildcards: described(PACKED_EVENTS[wildcards.key]),
        stamp=lambda wildcards: stamp(PACKED_EVENTS[wildcards.key]),
        version=version_of("unpack_events"),
    log:
        LOGS / "unpack_events/{key}.log",
    benchmark:
        BENCHMARKS / "unpack_events/{key}.tsv"
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(10, per_mb=0.05),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/unpack_events.py"


rule read_events:
    """Parse a batch's articles, and split them into sentences."""
    input:
        unpacked=unpacked_events,
        manifest=manifest("article"),
    output:
        articles=RESULTS / "events/{batch}/articles.parquet",
        sentences=RESULTS / "events/{batch}/sentences.parquet",
        unreadable=RESULTS / "events/{batch}/articles.skipped.json",
    params:
        version=version_of("read_events"),
    log:
        LOGS / "read_events/{batch}.log",
    benchmark:
        BENCHMARKS / "read_events/{batch}.tsv"
    priority: 1
    threads: 1
    resources:
        mem_mb=documents_request("article", 700, per_mb=100, limit=4000),
        runtime=documents_request("article", 10, per_mb=2, limit=120),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/read_events.py"


rule read_references:
    """Read a batch's reference summaries."""
    input:
        unpacked=unpacked_events,
        manifest=manifest("reference"),
    output:
        references=RESULTS / "events/{batch}/references.parquet",
        unreadable=RESULTS / "events/{batch}/references.skipped.json",
    params:
        version=version_of("read_references"),
    log:
        LOGS / "read_references/{batch}.log",
    benchmark:
        BENCHMARKS / "read_references/{batch}.tsv"
    priority: 1
    localrule: True
    threads: 1
    resources:
        mem_mb=documents_request("reference", 500, per_mb=10, limit=2000),
        runtime=documents_request("reference", 10, per_mb=0.1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/read_references.py"


rule align_sentences:
    """Link the sentences of translated articles, for each pair of languages."""
    input:
        articles=rules.read_events.output.articles,
        sentences=rules.read_events.output.sentences,
    output:
        links=RESULTS / "alignments/{batch}.parquet",
    params:
        version=version_of("align_sentences"),
    log:
        LOGS / "align_sentences/{batch}.log",
    benchmark:
        BENCHMARKS / "align_sentences/{batch}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=100),
        runtime=request(10, per_mb=2),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/align_sentences.py"
