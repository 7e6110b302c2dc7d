import json

from polysum.home import ROOT
from polysum.plan.cached import Trained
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


def jobs_behind_report():
    """Each rule that the report waits for, with the wildcards of its jobs in this run."""
    inputs, systems = experiment().inputs, experiment().systems.values()
    matrices = sorted({(s.settings["embedding"], v) for s in systems for v in s.view_sets})
    fits = {(s.settings["embedding"], *s.view_sets, fit_key(s.autoencoder)) for s in systems if s.autoencoder}
    parallel = {(name, views) for name, views, _ in fits if MATERIALS.parallel_for(views.split("+"))}
    embeddings = [MATERIALS.embeddings[name][v] for name, views in matrices for v in views.split("+")]
    trained = [each for each in embeddings if isinstance(each, Trained)]
    corpora = [corpus for each in trained for corpus in each.corpora]
    batches = [{"batch": batch} for batch in inputs.batches]
    return {
        "download_file": [{"key": key, "name": each.path.name} for key, each in DOWNLOADS.items()],
        "unpack_events": [{"key": key} for key in PACKED_EVENTS],
        "read_events": batches,
        "read_references": batches,
        "read_outside_summaries": [{"batch": batch} for batch in inputs.batches_with("summary")],
        "align_sentences": batches if link_tables() else [],
        "shard_corpus": [{"key": corpus.key} for corpus in corpora],
        "train_embedding": [{"key": each.key} for each in trained],
        "import_vectors": [{"key": each.key} for each in embeddings if each not in trained],
        "build_matrix": [{"embedding": e, "views": v} | b for e, v in matrices for b in batches],
        "embed_parallel": [{"embedding": e, "views": v} for e, v in sorted(parallel)],
        "fit_autoencoder": [{"embedding": e, "views": v, "key": k} for e, v, k in sorted(fits)],
        "tune_system": [{"system": s.name} for s in systems if "tune" in s.settings],
        "train_coverage": [{"system": s.name} for s in systems if "train" in s.settings],
        "summarize": [{"system": s.name} | batch for s in systems for batch in batches],
        "score_summaries": [{"batch": batch} for batch in inputs.batches_with("reference")],
        "rank_systems": [{}],
    }


def job_records(name, jobs):
    chosen = getattr(rules, name)
    return {
        kind: sorted({path for job in jobs for path in expand(str(pattern), **job)})
        for kind, pattern in (("logs", chosen.log[0]), ("benchmarks", chosen.benchmark))
    }


def report_files(wildcards, input):
    # Taking `input` keeps this out of Snakemake's record. Logs and benchmarks are no inputs,
    # since a job whose output was in the cache has none.
    return {
        "batches": [batch_tables(batch) for batch in experiment().inputs.batches],
        "autoencoders": labelled_autoencoders(),
        "stages": {name: job_records(name, jobs) for name, jobs in jobs_behind_report().items()},
    }


def listing_warnings(wildcards):
    experiment()
    return list(dict.fromkeys(record.getMessage() for record in LISTING.buffer))


def report_fingerprint():
    return fingerprint([path.read_text("utf-8") for path in sorted(ROOT.glob("workflow/report/*/*"))])
