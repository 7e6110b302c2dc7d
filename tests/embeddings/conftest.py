import random
from functools import cache

import pytest

from polysum.embeddings.training import train_embedding
from tests.corpora.forms import shard
from tests.embeddings.settings import small_recipe


@pytest.fixture(scope="session")
def shards(tmp_path_factory):
    """Sentences that lean to one of four topics, whose words are a0 to a19, b0 to b19..."""
    choose = random.Random(0)
    topics = [choose.choices(topic * 12 + "abcd", k=32) for topic in "abcd" * 100]
    lines = [" ".join(f"{topic}{choose.randrange(20)}" for topic in line) for line in topics]
    lines += ["<unk> a1\xa0a2 a3\u2009a4 ΔΡΌΜΟΣ"] * 5 + ["rare"]
    return shard(tmp_path_factory.mktemp("corpus"), "topics.txt", "\n".join(lines))


@pytest.fixture(scope="session")
def trained(shards, tmp_path_factory):
    @cache
    def folder_of(model):
        folder = tmp_path_factory.mktemp("models") / model
        train_embedding([shards], folder, small_recipe(model), 2, "topics")
        return folder

    return folder_of
