# Finding the events' files and tables.


def documents_param(kind):
    # Taking `input` keeps the paths out of Snakemake's record; `content` tracks what they hold.
    return lambda wildcards, input: experiment().inputs.documents(wildcards.batch, kind)


def content_param(kind):
    return lambda wildcards: experiment().inputs.content(wildcards.batch, kind)


def event_tables(batches):
    return {
        "articles": expand(rules.read_events.output.articles, batch=batches),
        "sentences": expand(rules.read_events.output.sentences, batch=batches),
    }


def reference_tables(batches=None):
    batches = experiment().inputs.batches if batches is None else batches
    return expand(rules.read_references.output.references, batch=batches)


def link_tables(batches=None):
    inputs = experiment().inputs
    batches = inputs.batches if batches is None else batches
    needed = len(inputs.read_languages) > 1
    return expand(rules.align_sentences.output.links, batch=batches if needed else [])
