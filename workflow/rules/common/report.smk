# What the report reads.
import yaml

from polysum.core.variants import split_seed


def report_tables(wildcards):
    batches = [wildcards.batch]
    is_scored = wildcards.batch in scored_batches()
    return event_tables(batches) | {
        "summaries": summaries_to_score(wildcards),
        "references": reference_tables(batches),
        "links": link_tables(batches),
        "scores": rules.score_summaries.output.scores if is_scored else [],
    }


def packed_batches(wildcards):
    return expand(rules.pack_events.output.folder, batch=experiment().listing.batches)


def labelled_autoencoders():
    """Each autoencoder's folder, under the names of the systems that share it. Of seeds, the first."""
    users, firsts = {}, {}
    for name, each in experiment().systems.items():
        firsts.setdefault(split_seed(name)[0], each)
    for name, each in firsts.items():
        for folder in autoencoder_folders([each]):
            users.setdefault(folder, []).append(name)
    return {", ".join(names): folder for folder, names in users.items()}


def config_text(wildcards):
    return yaml.safe_dump(shown_config(CONFIG.plain()), allow_unicode=True, sort_keys=False)
