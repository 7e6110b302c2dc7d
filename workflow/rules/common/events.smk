# Finding the events' files and tables.


def manifest(kind):
    return lambda wildcards: experiment().listing.manifests[kind][wildcards.batch]


def event_tables(batches):
    return {
        "articles": expand(rules.read_events.output.articles, batch=batches),
        "sentences": expand(rules.read_events.output.sentences, batch=batches),
    }


def reference_tables(batches=None):
    batches = experiment().listing.batches if batches is None else batches
    return expand(rules.read_references.output.references, batch=batches)


def link_tables(batches=None):
    listing = experiment().listing
    batches = listing.batches if batches is None else batches
    needed = len(listing.read_languages) > 1
    return expand(rules.align_sentences.output.links, batch=batches if needed else [])
