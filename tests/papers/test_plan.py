from polysum.papers.plan import Plan
from polysum.pipeline.config import read_config
from tests.pipeline.test_experiment import BASE


def plan(**papers):
    return Plan(read_config(BASE | {"seed": 7, "papers": {"dimensions": [8]} | papers}))


def test_each_seed_trains_every_embedding_anew():
    found = plan(seeds=2, encoder="none")
    embeddings = found.embeddings()
    assert len(found.sweeps) == 2 * (3 + 4)
    assert all(embeddings[found.embedding_of(r)].seed == found.seed_of(r) for r in found.sweeps)
    assert {found.seed_of(run) for run in found.sweeps} == {7, 8}


def test_a_model_that_is_trained_once_still_gets_new_autoencoders():
    found = plan(seeds=[3, 4], train_once=["glove", "sweep"], encoder="some/model")
    used = {run: found.embedding_of(run) for run in found.sweeps}
    assert used["glove@seed=3"] == used["glove@seed=4"] == "papers-glove@seed=3"
    assert used["encoder@seed=3"] == used["encoder@seed=4"] == "papers-encoder"
    assert used["cbow@seed=4"] == "papers-cbow@seed=4" and "dm8@seed=4" not in used
    assert set(used.values()) <= found.embeddings().keys()
