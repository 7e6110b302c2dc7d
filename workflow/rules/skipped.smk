# These and the rules that read go first, so that a bad file stops a run before other work.
rule list_skipped:
    """List every file that could not be read."""
    input:
        unpacked_events,
        notes=skipped_notes,
    output:
        table=RESULTS / "skipped.tsv",
    params:
        listed=lambda wildcards: experiment().listing.unreadable,
        version=version_of("list_skipped"),
    log:
        LOGS / "list_skipped.log",
    benchmark:
        BENCHMARKS / "list_skipped.tsv"
    priority: 1
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(10),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/list_skipped.py"


rule check_skipped:
    """Fail if there are any. Only the targets wait for this, so --keep-going does all else."""
    input:
        table=rules.list_skipped.output.table,
    output:
        passed=RESULTS / "events/all-read",
    log:
        LOGS / "check_skipped.log",
    benchmark:
        BENCHMARKS / "check_skipped.tsv"
    priority: 1
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(10),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/check_skipped.py"


rule check_learnt:
    """Fail if a system had too few events to train or tune on. Only the targets wait for this too."""
    input:
        unpack(all_learnt_files),
    output:
        passed=RESULTS / "events/all-learnt",
    log:
        LOGS / "check_learnt.log",
    benchmark:
        BENCHMARKS / "check_learnt.tsv"
    priority: 1
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500),
        runtime=request(10),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/check_learnt.py"
