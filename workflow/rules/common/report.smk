# What the report reads.
import yaml


def report_tables(wildcards):
    return event_tables(experiment().listing.batches) | {
        "summaries": selection_tables(experiment().systems) + outside_tables(),
        "references": reference_tables(),
        "links": link_tables(),
        "scores": score_tables(wildcards),
    }


def labelled_autoencoders():
    """Each autoencoder's folder, under the names of the systems that share it."""
    users = {}
    for name, each in experiment().systems.items():
        for folder in autoencoder_folders([each]):
            users.setdefault(folder, []).append(name)
    return {", ".join(names): folder for folder, names in users.items()}


def config_text(wildcards):
    return yaml.safe_dump(CONFIG.plain(), allow_unicode=True, sort_keys=False)
