import json

from polysum.home import ROOT
from polysum.plan.fingerprints import fingerprint


def batch_tables(batch):
    scored = batch in experiment().inputs.batches_with("reference")
    return event_tables([batch]) | {
        "summaries": selection_tables(experiment().systems, [batch]) + outside_tables([batch]),
        "references": reference_tables([batch]),
        "links": link_tables([batch]),
        "scores": expand(rules.score_summaries.output.scores, batch=[batch] if scored else []),
    }


def report_tables(wildcards):
    batches = map(batch_tables, experiment().inputs.batches)
    return [path for tables in batches for paths in tables.values() for path in paths]


def labelled_autoencoders():
    """Each autoencoder's folder, under the names of the systems that share it."""
    users = {}
    for name, each in experiment().systems.items():
        for folder in autoencoder_folders([each]):
            users.setdefault(folder, []).append(name)
    return {", ".join(names): folder for folder, names in users.items()}


def stage_records(files):
    """By rule, the logs and benchmarks of the jobs behind `files`. The folders may hold others."""
    records = {each.name: {"logs": [], "benchmarks": []} for each in workflow.rules}
    waiting, seen = list(files), set()
    while waiting:
        file = str(waiting.pop())
        for maker in (each for each in workflow.rules if each.is_producer(file)):
            wildcards = maker.get_wildcards(file)
            if (log := str(maker.log[0].apply_wildcards(wildcards))) not in seen:
                seen.add(log)
                benchmark = str(maker.benchmark.apply_wildcards(wildcards))
                records[maker.name]["logs"].append(log)
                records[maker.name]["benchmarks"].append(benchmark)
                waiting += maker.expand_input(wildcards)[0]
    return records


def report_files(wildcards, input):
    # Taking `input` keeps this out of Snakemake's record. Logs and benchmarks are no inputs,
    # since a job whose output was in the cache has none.
    return {
        "batches": [batch_tables(batch) for batch in experiment().inputs.batches],
        "autoencoders": labelled_autoencoders(),
        "stages": stage_records(input),
    }


def listing_warnings(wildcards):
    experiment()
    return list(dict.fromkeys(record.getMessage() for record in LISTING.buffer))


def report_fingerprint():
    sources = sorted(ROOT.glob("workflow/report/*/*"))
    return fingerprint([path.read_text(encoding="utf-8") for path in sources])
