rule build_matrix:
    """Embed a batch's sentences, titles and queries in a set of views."""
    input:
        unpack(matrix_inputs),
    output:
        matrix=RESULTS / "matrices/{embedding}/{views}/{batch}.parquet",
    params:
        version=version_of("build_matrix"),
    log:
        LOGS / "build_matrix/{embedding}/{views}/{batch}.log",
    benchmark:
        BENCHMARKS / "build_matrix/{embedding}/{views}/{batch}.tsv"
    threads: 1
    resources:
        mem_mb=request(1000, per_mb=2),
        runtime=request(20, per_mb=0.1),
    conda:
        embedding_environment
    script:
        "../../scripts/build_matrix.py"


rule embed_parallel:
    """Embed the parallel corpora, as extra rows for an autoencoder."""
    input:
        embeddings=embedding_folders,
        corpora=parallel_files,
    output:
        matrix=RESULTS / "matrices/{embedding}/{views}/parallel.parquet",
    params:
        corpora=parallel_corpora,
        stamps=parallel_stamps,
        lines=CONFIG.parallel_lines,
        version=version_of("embed_parallel"),
    log:
        LOGS / "embed_parallel/{embedding}/{views}.log",
    benchmark:
        BENCHMARKS / "embed_parallel/{embedding}/{views}.tsv"
    threads: 1
    resources:
        mem_mb=request(1500, per_mb=1),
        runtime=request(30, per_mb=0.02),
    conda:
        embedding_environment
    script:
        "../../scripts/embed_parallel.py"


rule fit_autoencoder:
    """Fit one Keras autoencoder on the aligned sentences of all events."""
    input:
        matrices=lambda wildcards: training_tables(wildcards.embedding, wildcards.views),
    output:
        autoencoder=directory(RESULTS / "autoencoders/{embedding}/{views}/{key}"),
    params:
        fit=lambda wildcards: experiment().fit(wildcards.key).plain(),
        seed=autoencoder_seed,
        version=version_of("fit_autoencoder"),
    log:
        LOGS / "fit_autoencoder/{embedding}/{views}/{key}.log",
    benchmark:
        BENCHMARKS / "fit_autoencoder/{embedding}/{views}/{key}.tsv"
    threads: 1
    resources:
        mem_mb=request(1500, per_mb=10),
        runtime=request(10, per_mb=0.2),
    conda:
        "../../envs/tensorflow.yaml"
    script:
        "../../scripts/fit_autoencoder.py"
