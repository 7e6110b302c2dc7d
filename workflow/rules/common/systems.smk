# What a system's jobs read, and the settings that they get.
from polysum.methods.common.registry import find_method
from polysum.pipeline.experiment import System
from polysum.pipeline.stages import Stage
from polysum.pipeline.summaries import Assignment, events_to_learn_from


def system(name):
    papers = papers_systems() if name.startswith(design.PREFIX) else {}
    return papers.get(name) or plainly(experiment().system)(name)


def task_inputs(chosen, batches):
    """What a system reads to summarize these batches."""
    files = event_tables(batches) | {"autoencoder": autoencoder_folders([chosen])}
    if chosen.view_sets:
        files["matrices"] = matrix_tables(chosen.vectors.embedding, chosen.view_sets, batches)
    if chosen.needs_links:
        files["links"] = link_tables(batches)
    return files


def learning_inputs(key):
    def files(wildcards):
        chosen = system(wildcards.system)
        batches = experiment().batches_of(getattr(chosen, key))
        return task_inputs(chosen, batches) | {"references": reference_tables(batches)}

    return files


def batch_focus(wildcards):
    return experiment().focus(system(wildcards.system), wildcards.batch)


def summary_inputs(wildcards):
    chosen = system(wildcards.system)
    files = task_inputs(chosen, [wildcards.batch])
    earlier = [event for events in batch_focus(wildcards).known.values() for event in events]
    for kind, tables in event_tables(experiment().batches_of(earlier)).items():
        files[f"known_{kind}"] = tables
    learnt = experiment().batches_of(sorted(events_to_learn_from(chosen.settings)))
    files |= {f"learnt_{kind}": tables for kind, tables in event_tables(learnt).items()}
    if chosen.tune:
        files["tuning"] = rules.tune_system.output.table
    if chosen.train:
        files["folds"] = rules.train_coverage.output.folds
    if weights := experiment().weights(chosen):
        files["weights"] = ancient(weights.path)
    if chosen.method.references:
        files["references"] = reference_tables([wildcards.batch])
    return files


def assignment(chosen, batches):
    scope = {"languages": chosen.languages, "views": chosen.views, "words": CONFIG.words}
    budgets = experiment().budgets(batches)
    return Assignment(settings=chosen.settings, seed=CONFIG.seed, budgets=budgets, **scope).plain()


def batch_assignment(wildcards):
    return assignment(system(wildcards.system), [wildcards.batch])


def learning_assignment(key):
    def given(wildcards):
        chosen = system(wildcards.system)
        return assignment(chosen, experiment().batches_of(getattr(chosen, key)))

    return given


def system_version(rule):
    def version(wildcards):
        chosen = system(wildcards.system)
        weights = experiment().weights(chosen)
        return version_of(rule, chosen.method, Stage(files=(weights.file,) if weights else ()))

    return version


def whole_run_inputs(wildcards):
    tables = event_tables(experiment().listing.batches)
    return tables | {"links": link_tables(), "references": reference_tables()}


def whole_run_assignment(wildcards):
    languages = experiment().listing.languages
    settings = find_method("coverage").settings(select="coverage", views=languages)
    return assignment(System("coverage", settings, languages), experiment().listing.batches)


def selection_tables(systems, batches=None):
    batches = experiment().listing.batches if batches is None else batches
    return expand(rules.summarize.output.summaries, system=systems, batch=batches)


def outside_tables(batches=None):
    found = experiment().listing.batches_with("summary")
    chosen = [batch for batch in found if batches is None or batch in batches]
    return expand(rules.read_outside_summaries.output.summaries, batch=chosen)


def outside_systems(wildcards):
    return list(CONFIG.outside)


def summaries_to_score(wildcards):
    batches = [wildcards.batch]
    return selection_tables(experiment().systems, batches) + outside_tables(batches)


def score_tables(wildcards):
    batches = experiment().listing.batches_with("reference")
    return expand(rules.score_summaries.output.scores, batch=batches)


def summary_folders(wildcards):
    folder = rules.export_summaries.output.folder
    return [
        path
        for name, each in experiment().systems.items()
        for path in expand(folder, system=name, language=each.languages)
    ]
