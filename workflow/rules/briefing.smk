WRITES_LOCALLY = has_local_generator(CONFIG.briefing.writing)


# It may fetch feeds or the encoder, and compute nodes are often offline.
checkpoint group_articles:
    """Group a pile of articles into stories, which are the events of the rest of the DAG."""
    output:
        stories=RESULTS / "stories.jsonl",
        account=RESULTS / "skipped.json",
    params:
        articles=lambda wildcards: concealed(CONFIG.articles),
        stamp=lambda wildcards: plainly(pile_stamp)(CONFIG),
        own_folders=lambda wildcards: [CONFIG.results, CONFIG.cache],
        encodings=lambda wildcards: CONFIG.encodings,
        columns=CONFIG.columns,
        encoder=CONFIG.encoder,
        revision=lambda wildcards: encoder_version(CONFIG.encoder),
        version=version_of("group_articles"),
    log:
        LOGS / "group_articles.log",
    benchmark:
        BENCHMARKS / "group_articles.tsv"
    localrule: True
    threads: 4
    resources:
        mem_mb=request(3000),
        runtime=request(120),
    conda:
        environment("base", not is_none(CONFIG.encoder))
    script:
        "../../scripts/group_articles.py"


rule write_briefing:
    """Tell each story or event in a few cited sentences, the biggest first."""
    input:
        unpack(lambda wildcards: event_tables(experiment().listing.batches)),
        account=rules.group_articles.output.account if CONFIG.articles else [],
    output:
        html=RESULTS / "briefing.html",
        markdown=RESULTS / "briefing.md",
        json=RESULTS / "briefing.json",
        atom=RESULTS / "briefing.atom",
        eml=RESULTS / "briefing.eml",
    params:
        options=CONFIG.briefing_options,
        page=lambda wildcards: CONFIG.briefing.page,
        encoder=CONFIG.encoder,
        revision=lambda wildcards: encoder_version(CONFIG.encoder),
        entailment=CONFIG.entailment,
        entailment_revision=lambda wildcards: plainly(model_version)(
            CONFIG.entailment, "entailment model"
        ),
        generator=lambda wildcards: CONFIG.briefing.writing and plainly(planned_record)(CONFIG.briefing.writing),
        version=version_of("write_briefing", plainly(find_method)(CONFIG.briefing.method)),
    log:
        LOGS / "write_briefing.log",
    benchmark:
        BENCHMARKS / "write_briefing.tsv"
    threads: 4
    resources:
        mem_mb=request(8000 if WRITES_LOCALLY else 2000, per_mb=20),
        runtime=request(120, per_mb=240) if CONFIG.briefing.generator else request(20, per_mb=2),
        **{"gpu": 1} if WRITES_LOCALLY else {},
    conda:
        environment("base", WRITES_LOCALLY or not (is_none(CONFIG.encoder) and is_none(CONFIG.entailment)))
    script:
        "../../scripts/write_briefing.py"
