"""After each kind of change, just the jobs that it touches rerun, and give a fresh run's bytes."""

import os
import shutil
import subprocess

import pytest

from tests.workflow.running import command
from tests.workflow.small import CBOW, POOL, SYSTEMS, contents, differences, edit

pytestmark = pytest.mark.slow

# The museum theft is alone in its batch.
THEFT, OTHERS = "batch0", "batch1"
BOTH = THEFT, OTHERS
CHECKS = {"list_skipped", "check_skipped"}


def each(pattern, values=BOTH):
    return {pattern.format(value) for value in values}


def scoring(batches=BOTH):
    return (
        each("score_summaries/{}", batches)
        | each("pack_events/{}", batches)
        | {"rank_systems", "write_report"}
    )


def selection(*systems, batches=BOTH):
    """These systems' summaries, and all that follows from them."""
    jobs = scoring(batches)
    for name in systems:
        jobs |= each(f"summarize/{name}/{{}}", batches)
        jobs |= each(f"export_summaries/{name}/{{}}", ["en", "fr"])
    return jobs


def reading(batch):
    """A batch's articles, and all that follows. Two systems learn from every batch."""
    jobs = each("{}/" + batch, ["read_events", "align_sentences"]) | CHECKS
    jobs |= each("build_matrix/cbow/{}/" + batch, ["en", "fr", "en+fr"])
    jobs |= {"fit_autoencoder/cbow/en+fr/dae", "train_coverage/learnt", "check_learnt"}
    return jobs | selection("plain", batches=[batch]) | selection("fused", "learnt")


def reran(run):
    """The jobs, without the hashes in their names."""
    return {name.rpartition("-")[0] or name for name in run.names}


def assert_as_fresh(small, folder, *arguments):
    small.run(*arguments, folder=folder)
    assert not differences(contents(small.work), contents(folder))


def test_nothing_reruns_when_nothing_changed(small):
    for path in small.events.rglob("*.txt"):
        path.touch()
    for path in small.root.glob("scripts/polysum/**/*.py"):
        path.write_text(path.read_text(encoding="utf-8") + "# A comment.\n", encoding="utf-8")
    assert "Nothing to be done" in small.run().output


@pytest.mark.parametrize(("name", "change"), [("plain", {"alpha": 0.2}), ("fused", {"theta": 0.5})])
def test_alpha_or_theta_reruns_one_systems_selection(small, name, change):
    systems = SYSTEMS | {name: SYSTEMS[name] | change}
    assert reran(small.run("-n", changes={"systems": systems})) == selection(name)


def test_an_article_reruns_its_batch(small):
    folder = small.events / "museum-theft/fr"
    (folder / "1-theft.txt").rename(small.root / "away.txt")
    assert reran(small.run("-n")) == reading(THEFT)
    shutil.copy(small.root / "away.txt", folder / "1-theft.txt")
    (folder / "5-trial.txt").write_text("Procès\n\nLe procès commence lundi.\n", encoding="utf-8")
    assert reran(small.run("-n")) == reading(THEFT)


STAGES = "scripts/polysum/pipeline/stages.py"


def test_a_new_version_of_a_stage_method_table_or_library_gives_a_fresh_runs_results(
    small, tmp_path, monkeypatch
):
    edit(small.root / STAGES, '"score_summaries": Stage(', '"score_summaries": Stage(100 + ')
    assert reran(small.run("-n")) == scoring()

    pool = small.root / "scripts/polysum/methods/pool.py"
    edit(pool, "@method()", "@method(version=100)")
    edit(pool, "in ranking.best_first", "in ranking.best_first[1:]")
    assert reran(small.run("-n")) == selection("plain", "fused")

    with (small.root / "resources/languages/abbreviations.tsv").open("a") as table:
        table.write("\n")
    assert reran(small.run("-n")) == reading(THEFT) | reading(OTHERS)

    # What Python takes for the installed gensim's record.
    (record := tmp_path / "site/gensim-99.dist-info/METADATA").parent.mkdir(parents=True)
    record.write_text("Name: gensim\nVersion: 99\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    training = each("train_embedding/cbow-{}", ["en", "fr"])
    assert reran(small.run()) == reading(THEFT) | reading(OTHERS) | training
    assert_as_fresh(small, tmp_path / "fresh")


def test_edited_corpus_and_articles_give_a_fresh_runs_results(small, tmp_path):
    # An older file of the same size, as a restored backup may be.
    edit(small.corpus("fr"), " le ", " la ")
    os.utime(small.corpus("fr"), (1e9, 1e9))
    french = {"shard_corpus/fr", "train_embedding/cbow-fr", "fit_autoencoder/cbow/en+fr/dae"}
    french |= each("build_matrix/cbow/fr/{}") | each("build_matrix/cbow/en+fr/{}")
    french |= selection("plain", "fused")
    assert reran(small.run("-n")) == french

    edit(small.events / "museum-theft/en/1-theft.txt", " the ", " that ")
    assert reran(small.run("-n")) == french | reading(THEFT)

    (small.events / "museum-theft/en/4-recovery.txt").unlink()
    (small.events / "museum-theft/en/5-trial.txt").write_text("Trial\n\nIt opens on Monday.\n")
    assert reran(small.run()) == french | reading(THEFT)
    assert_as_fresh(small, tmp_path)


def test_words_references_and_code_give_a_fresh_runs_results(small, tmp_path):
    before, words = contents(small.work), ["--config", "words=100"]
    learning = {"train_coverage/learnt", "check_learnt"}
    assert reran(small.run(*words)) == learning | selection(*SYSTEMS)
    assert "results/summaries/plain/en/rail-strike.txt" in differences(before, contents(small.work))

    (small.events / "museum-theft/en/references/a.txt").write_text("The police found it.\n")
    learning |= {f"read_references/{THEFT}"} | CHECKS | selection("learnt")
    assert reran(small.run(*words)) == learning

    # The rerun must use the edited copy of the library, and not the installed one.
    with (small.root / "scripts/polysum/pipeline/exporting.py").open("a") as code:
        code.write("export_summaries = lambda *a, f=export_summaries: print('Edited') or f(*a)\n")
    edit(small.root / STAGES, '"export_summaries": Stage(', '"export_summaries": Stage(100')
    run = small.run(*words)
    assert reran(run) == {job for job in selection(*SYSTEMS) if job.startswith("export")}
    assert run.output.count("Edited\n") == 6
    assert_as_fresh(small, tmp_path, *words)


def test_a_removed_event_leaves_no_summary_or_score(small):
    shutil.rmtree(small.events / "rail-strike")
    run = small.run("summaries", "scores", changes={"systems": {"plain": POOL}})
    assert not run.jobs.keys() & {"shard_corpus", "train_embedding"}
    left = [path.stem for path in small.work.glob("results/summaries/plain/*/*")]
    assert sorted(filter(lambda name: name[0] != ".", left)) == sorted(
        2 * ["harbour-storm", "museum-theft"]
    )
    assert "rail-strike" not in (small.work / "results/scores.tsv").read_text()


def test_a_deleted_output_and_a_forced_rule(small):
    before, lost = contents(small.work), f"results/selections/plain/{THEFT}.parquet"
    (small.work / lost).unlink()
    assert reran(small.run(lost, "all")) == selection("plain", batches=[THEFT])
    assert reran(small.run("--forcerun", "score_summaries")) == scoring()
    assert not differences(before, contents(small.work))


def test_experiments_share_a_cache_even_at_once(small):
    before = contents(small.work)
    wider = {"results": "wider", "embeddings": {"cbow": CBOW | {"dim": 12}}}
    renamed = {"results": "renamed", "embeddings": {"mine": CBOW}}
    wider["systems"], renamed["systems"] = {"plain": POOL}, {"plain": POOL | {"embedding": "mine"}}

    words = command(small.work, "vectors", config=small.config(**wider), root=small.root)
    (small.work / "config.json").rename(small.work / "wider.json")
    with subprocess.Popen([*words[:-1], "wider.json"], cwd=small.work) as other:
        assert small.run("vectors", changes=renamed).jobs.keys() == {"export_vectors", "vectors"}
    assert other.returncode == 0

    for name, width in ("wider/vectors/cbow.fr.vec", "12"), ("renamed/vectors/mine.fr.vec", "8"):
        assert (small.work / name).read_text(encoding="utf-8").split()[1] == width
    assert before.items() <= contents(small.work).items()
    assert not small.run("-n").jobs
    assert not small.run("vectors", "-n", changes=wider).jobs
