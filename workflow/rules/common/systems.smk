# What a system's jobs read, and the settings that they get.
import re

from polysum.methods.generate.settings import Writing
from polysum.pipeline.experiment import System
from polysum.pipeline.generators import has_local_generator, needs_extra, planned_record
from polysum.pipeline.stages import Stage
from polysum.pipeline.summaries import Assignment, events_to_learn_from

WRITERS = [name for name, own in CONFIG.methods.items() if isinstance(own, Writing)]
# Matches the systems that the rule `generate` runs. "-" is no valid name, and keeps it from being empty.
GENERATORS = "|".join(
    [*(re.escape(name) for name, own in CONFIG.methods.items() if name in WRITERS or needs_extra(own)), "-"]
)


def system(name):
    papers = papers_systems() if name.startswith(design.PREFIX) else {}
    return papers.get(name) or plainly(experiment().system)(name)


def settings_of(wildcards):
    return CONFIG.methods[wildcards.system]


def generation_environment(wildcards):
    return environment("base", needs_extra(settings_of(wildcards)))


def generation_memory(wildcards, input, attempt):
    base = 8000 if needs_extra(settings_of(wildcards)) else 1000
    return request(base, per_mb=50)(wildcards, input, attempt)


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


def learnt_files(systems):
    """What these systems have learnt, or why they could not."""
    tuned, trained = ([name for name, each in systems.items() if getattr(each, key)] for key in ("tune", "train"))
    return {
        "tuning": expand(rules.tune_system.output.table, system=tuned),
        "folds": expand(rules.train_coverage.output.folds, system=trained),
    }


def all_learnt_files(wildcards):
    return learnt_files(experiment().systems)


def learning_check(wildcards):
    return rules.check_learnt.output if any(all_learnt_files(wildcards).values()) else []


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
    seed = CONFIG.seed_of(chosen.settings)
    return Assignment(settings=chosen.settings, seed=seed, budgets=budgets, **scope).plain()


def batch_assignment(wildcards):
    chosen = system(wildcards.system)
    targets = experiment().targets(chosen, wildcards.batch)
    return assignment(chosen, [wildcards.batch]) | ({"targets": targets} if targets else {})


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
    return expand(rules.score_summaries.output.scores, batch=scored_batches())


def grid_figures(wildcards):
    return expand(rules.plot_grid.output.figure, system=experiment().grids if scored_batches() else [])


def if_scored(files):
    """A run with nothing to score has no leaderboard. `files` may hold input functions."""

    def chosen(wildcards):
        given = files if score_tables(wildcards) else []
        return flatten(own(wildcards) if callable(own) else own for own in given)

    return chosen


def remove_stale_leaderboard():
    if plan_experiment.cache_info().currsize and not score_tables(None):
        for path in rules.rank_systems.output:
            Path(path).unlink(missing_ok=True)


def summary_folders(wildcards):
    folder = rules.export_summaries.output.folder
    return [
        path
        for name, each in experiment().systems.items()
        for path in expand(folder, system=name, language=experiment().languages_of(each))
    ]
