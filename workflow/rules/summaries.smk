rule tune_system:
    """Choose a system's numeric settings, such as alpha and theta, and record them."""
    input:
        unpack(learning_inputs("tune")),
    output:
        table=RESULTS / "tuning/{system}.parquet",
        record=RESULTS / "tuning/{system}.tsv",
    params:
        assignment=learning_assignment("tune"),
        version=system_version("tune_system"),
    log:
        LOGS / "tune_system/{system}.log",
    benchmark:
        BENCHMARKS / "tune_system/{system}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=10),
        runtime=request(10, per_mb=0.5),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/tune_system.py"


rule train_coverage:
    """Fit a system's concept weights, once for each fold of events."""
    input:
        unpack(learning_inputs("train")),
    output:
        folds=directory(RESULTS / "folds/{system}"),
    params:
        assignment=learning_assignment("train"),
        version=system_version("train_coverage"),
    log:
        LOGS / "train_coverage/{system}.log",
    benchmark:
        BENCHMARKS / "train_coverage/{system}.tsv"
    threads: 1
    resources:
        mem_mb=request(1500, per_mb=100),
        runtime=request(20, per_mb=2),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/train_coverage.py"


rule fit_weights:
    """Fit concept weights on all the run's references, for use on other events."""
    input:
        unpack(whole_run_inputs),
    output:
        weights=RESULTS / "coverage/weights.json",
    params:
        assignment=whole_run_assignment,
        version=version_of("fit_weights", find_method("coverage")),
    log:
        LOGS / "fit_weights.log",
    benchmark:
        BENCHMARKS / "fit_weights.tsv"
    threads: 1
    resources:
        mem_mb=request(1500, per_mb=100),
        runtime=request(20, per_mb=2),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/fit_weights.py"


rule summarize:
    """Run one system on one batch."""
    input:
        unpack(summary_inputs),
    output:
        summaries=RESULTS / "selections/{system}/{batch}.parquet",
    params:
        assignment=batch_assignment,
        focus=lambda wildcards: batch_focus(wildcards).plain(),
        version=system_version("summarize"),
    wildcard_constraints:
        system=f"(?!(?:{GENERATORS})/)[^/]+",
    log:
        LOGS / "summarize/{system}/{batch}.log",
    benchmark:
        BENCHMARKS / "summarize/{system}/{batch}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=50),
        runtime=request(20, per_mb=1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/summarize.py"


rule generate:
    """Run a system that needs a generator or an entailment model on one batch."""
    input:
        unpack(summary_inputs),
    output:
        summaries=RESULTS / "selections/{system}/{batch}.parquet",
    params:
        assignment=batch_assignment,
        focus=lambda wildcards: batch_focus(wildcards).plain(),
        generator=lambda wildcards: plainly(planned_record)(settings_of(wildcards)),
        version=system_version("generate"),
    wildcard_constraints:
        system=GENERATORS,
    log:
        LOGS / "generate/{system}/{batch}.log",
    benchmark:
        BENCHMARKS / "generate/{system}/{batch}.tsv"
    threads: lambda wildcards: 4 if needs_extra(settings_of(wildcards)) else 1
    resources:
        mem_mb=generation_memory,
        runtime=request(120, per_mb=240),
        gpu=lambda wildcards: int(has_local_generator(settings_of(wildcards))),
        endpoint_jobs=lambda wildcards: int(bool(getattr(settings_of(wildcards), "endpoint", None))),
    conda:
        generation_environment
    script:
        "../../scripts/summarize.py"


rule export_summaries:
    """Write a system's summaries in one language as text, with a table of their sources."""
    input:
        summaries=lambda wildcards: selection_tables([wildcards.system]),
    output:
        folder=directory(RESULTS / "summaries/{system}/{language}"),
        sources=RESULTS / "summaries/{system}/{language}.tsv",
    params:
        version=version_of("export_summaries"),
    log:
        LOGS / "export_summaries/{system}/{language}.log",
    benchmark:
        BENCHMARKS / "export_summaries/{system}/{language}.tsv"
    localrule: True
    threads: 1
    resources:
        mem_mb=request(500, per_mb=30),
        runtime=request(10, per_mb=0.1),
    conda:
        "../../envs/base.yaml"
    script:
        "../../scripts/export_summaries.py"
