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


def skipped_notes(wildcards):
    listing = experiment().listing
    readers = {
        "article": rules.read_events,
        "reference": rules.read_references,
        "summary": rules.read_outside_summaries,
    }
    notes = (expand(rule.output.unreadable, batch=listing.batches_with(kind)) for kind, rule in readers.items())
    return [path for paths in notes for path in paths]


def link_tables(batches=None):
    listing = experiment().listing
    batches = listing.batches if batches is None else batches
    needed = len(listing.read_languages) > 1
    return expand(rules.align_sentences.output.links, batch=batches if needed else [])
