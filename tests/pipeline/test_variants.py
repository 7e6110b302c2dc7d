import pytest

from polysum.core.errors import PolysumError
from polysum.pipeline.experiment import fit_key
from tests.pipeline.test_experiment import plan

DAE = {"select": "pool", "embedding": "e", "fusion": "dae"}


def planned(entry, **config):
    return plan(systems={"s": entry}, languages=["en", "fr"], **config)


def models(experiment):
    """Each run's English embedding and autoencoder, by their folders."""
    return {
        name: (experiment.materials.embeddings[own.vectors.embedding]["en"].key, fit_key(own.fit))
        for name, own in experiment.systems.items()
    }


def test_five_seeds_by_three_widths_share_one_embedding():
    experiment = planned(DAE | {"seeds": 5, "grid": {"autoencoder.width": [0.3, 0.6, 0.9]}})
    found = models(experiment)
    assert len(found) == len({fit for _, fit in found.values()}) == 15
    assert len({embedding for embedding, _ in found.values()}) == 1
    fit = experiment.systems["s@width=0.9@seed=4"].fit
    assert (fit.width, fit.seed, experiment.grids) == (0.9, 4, ["s"])
    assert found["s@width=0.6@seed=0"] == models(planned(DAE))["s"]


def test_a_config_without_seeds_keeps_its_folders_and_params():
    experiment = planned(DAE)
    assert fit_key(experiment.systems["s"].fit) == "dae-17a8a6"
    assert "seed" not in experiment.systems["s"].settings.plain()
    assert "seed" not in experiment.materials.embeddings["e"]["en"].recipe.plain()["settings"]


def test_each_stage_has_its_own_seed():
    embedding, fit = models(planned(DAE))["s"]
    for entry in DAE | {"seed": 1}, DAE | {"autoencoder": {"seed": 1}}:
        own = models(planned(entry))["s"]
        assert own[0] == embedding and own[1] != fit
    assert models(planned(DAE, embeddings={"e": {"seed": 1}}))["s"][0] != embedding
    assert models(planned(DAE, embeddings={"e": {"seed": 0}}, seed=7))["s"][0] == embedding


def test_the_embedding_varies_when_asked():
    entry = DAE | {"seeds": [0, 3], "reseed_embedding": True, "grid": {"embedding.dim": [8, 16]}}
    experiment = planned(entry, embeddings={"e": {"dim": 8}})
    used = {name: own.vectors.embedding for name, own in experiment.systems.items()}
    assert used == {
        "s@dim=8@seed=0": "e",
        "s@dim=8@seed=3": "e@seed=3",
        "s@dim=16@seed=0": "e@dim=16",
        "s@dim=16@seed=3": "e@dim=16@seed=3",
    }
    recipe = experiment.materials.embeddings["e@dim=16@seed=3"]["fr"].recipe
    assert (recipe.settings.dim, recipe.seed) == (16, 3)


def test_seeds_count_from_the_runs_and_can_be_a_baseline():
    experiment = planned({"select": "random", "seeds": "2"}, seed=7, scoring={"baseline": "s"})
    seeds = {n: experiment.config.seed_of(own.settings) for n, own in experiment.systems.items()}
    assert seeds == {"s@seed=7": 7, "s@seed=8": 8}


def test_a_plugin_keeps_its_own_settings_of_those_names(tmp_path):
    (tmp_path / "own.py").write_text(
        "from polysum.methods import MethodSettings\n"
        "class Own(MethodSettings):\n    grid: int = 1\n    seed: int = 42\n"
        "def select(task, settings: Own): return []\n"
    )
    experiment = planned({"select": str(tmp_path / "own.py"), "grid": 3})
    own = experiment.systems["s"].settings
    assert (own.grid, own.seed, experiment.config.seed_of(own)) == (3, 42, 0)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"seeds": 0}, "systems.s.seeds: 0 is less than"),
        ({"seeds": [1, 1]}, "two runs have the name 's@seed=1'"),
        ({"seeds": 10**9}, "greater than the maximum"),
        ({"seeds": 600, "grid": {"alpha": [0, 1]}}, "1,200 runs"),
        ({"grid": {"alpah": [0, 1]}}, "systems.s: unknown key 'alpah'. Did you mean 'alpha'"),
        ({"grid": {"autoencoder.width": [0.5, 2]}}, "systems.s.autoencoder.width: 2 is greater"),
        ({"grid": {"alpha": []}}, "too short"),
        ({"grid": ["alpha"]}, "must hold `key: value` pairs"),
        ({"grid": {"seed": [1, 2]}}, "use `seeds`"),
        ({"grid": {"alpha": [0, 1]}, "tune": "leave-one-event-out"}, "`tune` chooses `alpha`"),
        ({"reseed_embedding": True}, "needs `seeds`"),
        ({"embedding": "x", "grid": {"embedding.dim": [4]}}, "needs one of `embeddings`"),
    ],
)
def test_a_mistake_names_its_key(keys, message):
    with pytest.raises(PolysumError, match=message):
        planned(DAE | keys)
