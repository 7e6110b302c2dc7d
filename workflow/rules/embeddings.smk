rule train_embedding:
    """Train one embedding in one language, from its shards."""
    input:
        shards=lambda wildcards: shard_folders(MATERIALS.embedding[wildcards.key].corpora),
    output:
        model=directory(CACHE / "embeddings/{key,[\\w-]+-[0-9a-f]{16}}"),
    params:
        recipe=lambda wildcards: MATERIALS.embedding[wildcards.key].recipe.plain(),
        corpus=lambda wildcards: MATERIALS.embedding[wildcards.key].corpus_name,
        version=training_version,
    log:
        LOGS / "train_embedding/{key}.log",
    benchmark:
        BENCHMARKS / "train_embedding/{key}.tsv"
    threads: 1 if CONFIG.deterministic else 16
    resources:
        mem_mb=training_memory,
        runtime=training_minutes,
    conda:
        "../../envs/embeddings.yaml"
    script:
        "../../scripts/train_embedding.py"


rule import_vectors:
    """Store a file of pretrained vectors as an embedding."""
    input:
        vectors=lambda wildcards: tracked(MATERIALS.embedding[wildcards.key].source),
    output:
        model=directory(CACHE / "embeddings/{key,pretrained[\\w-]+}"),
    params:
        source=lambda wildcards: described(MATERIALS.embedding[wildcards.key].source),
        stamp=lambda wildcards: stamp(MATERIALS.embedding[wildcards.key].source),
        language=lambda wildcards: MATERIALS.embedding[wildcards.key].language,
        version=version_of("import_vectors"),
    log:
        LOGS / "import_vectors/{key}.log",
    benchmark:
        BENCHMARKS / "import_vectors/{key}.tsv"
    threads: 1
    resources:
        mem_mb=request(1000, per_mb=0.5),
        runtime=request(10, per_mb=0.02),
    conda:
        "../../envs/embeddings.yaml"
    script:
        "../../scripts/import_vectors.py"


rule store_encoder:
    """Store a sentence encoder as an embedding. It runs locally, as it may download the model."""
    output:
        model=directory(CACHE / "embeddings/{key,encoder-[0-9a-f]{12}}"),
    params:
        name=lambda wildcards: MATERIALS.embedding[wildcards.key].name,
        revision=lambda wildcards: encoder_version(MATERIALS.embedding[wildcards.key].name),
        version=version_of("store_encoder"),
    log:
        LOGS / "store_encoder/{key}.log",
    benchmark:
        BENCHMARKS / "store_encoder/{key}.tsv"
    localrule: True
    threads: 1
    resources:
        mem_mb=request(3000),
        runtime=request(60),
    conda:
        "../../envs/multilingual.yaml"
    script:
        "../../scripts/store_encoder.py"


rule export_vectors:
    """Write an embedding's word vectors in word2vec's text format."""
    input:
        model=lambda wildcards: embedding_folder(wildcards.embedding, wildcards.language),
    output:
        vectors=RESULTS / "vectors/{embedding}.{language}.vec",
    params:
        version=version_of("export_vectors"),
    log:
        LOGS / "export_vectors/{embedding}.{language}.log",
    benchmark:
        BENCHMARKS / "export_vectors/{embedding}.{language}.tsv"
    threads: 1
    resources:
        mem_mb=request(700, per_mb=2),
        runtime=request(10, per_mb=0.05),
    conda:
        "../../envs/embeddings.yaml"
    script:
        "../../scripts/export_vectors.py"
