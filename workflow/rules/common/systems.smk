# What a system's jobs read, and the settings that they get.


def system(name):
    return plainly(experiment().system)(name)


def task_inputs(chosen, batches):
    """What a system reads to summarize these batches."""
    files = event_tables(batches) | {"autoencoder": autoencoder_folders([chosen])}
    if chosen.view_sets:
        files["matrices"] = matrix_tables(chosen.settings["embedding"], chosen.view_sets, batches)
    elif chosen.views:
        files["links"] = link_tables(batches)
    return files


def learning_inputs(key):
    def files(wildcards):
        chosen = system(wildcards.system)
        batches = experiment().learning_batches(chosen.settings[key])
        return task_inputs(chosen, batches) | {"references": reference_tables(batches)}

    return files


def summary_inputs(wildcards):
    chosen = system(wildcards.system)
    files = task_inputs(chosen, [wildcards.batch])
    if "tune" in chosen.settings:
        files["tuning"] = rules.tune_system.output.table
    elif "train" in chosen.settings:
        files["folds"] = rules.train_coverage.output.folds
    elif chosen.settings["select"] == "coverage":
        files["weights"] = experiment().weights(chosen).path
    elif chosen.settings["select"] == "oracle":
        files["references"] = reference_tables([wildcards.batch])
    return files


def system_settings(wildcards):
    chosen = system(wildcards.system)
    resolved = {"languages": chosen.languages, "views": chosen.views}
    if "weights" in chosen.settings:
        resolved["weights"] = described(experiment().weights(chosen))
    return {**chosen.settings, **resolved, **picked("words", "seed")}


def whole_run_inputs(wildcards):
    tables = event_tables(experiment().inputs.batches)
    return tables | {"links": link_tables(), "references": reference_tables()}


def run_settings(wildcards):
    languages = experiment().inputs.languages
    return {"languages": languages, "views": languages, **picked("words", "seed")}


def selection_tables(systems, batches=None):
    batches = experiment().inputs.batches if batches is None else batches
    return expand(rules.summarize.output.summaries, system=systems, batch=batches)


def outside_tables(batches=None):
    found = experiment().inputs.batches_with("summary")
    chosen = [batch for batch in found if batches is None or batch in batches]
    return expand(rules.read_outside_summaries.output.summaries, batch=chosen)


def outside_systems(wildcards):
    return [name for name, each in SETTINGS["systems"].items() if "summaries" in each]


def summaries_to_score(wildcards):
    batches = [wildcards.batch]
    return selection_tables(experiment().systems, batches) + outside_tables(batches)


def score_tables(wildcards):
    batches = experiment().inputs.batches_with("reference")
    return expand(rules.score_summaries.output.scores, batch=batches)


def summary_folders(wildcards):
    folder = rules.export_summaries.output.folder
    return [
        path
        for name, each in experiment().systems.items()
        for path in expand(folder, system=name, language=each.languages)
    ]
