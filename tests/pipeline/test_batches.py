import pytest

from polysum.pipeline.batches import batch_events


def events(count, size=1000):
    return {f"event {number}": size for number in range(count)}


@pytest.mark.parametrize(("count", "most"), [(200, 16), (3000, None)])
def test_a_new_event_disturbs_one_batch_at_most(count, most):
    before = batch_events(events(count), most)
    assert sorted(name for batch in before.values() for name in batch) == sorted(events(count))
    for number in range(30):
        after = batch_events(events(count) | {f"new {number}": 1000}, most)
        assert sum(after.get(batch) != held for batch, held in before.items()) <= 1


def test_batches_grow_with_a_large_run_while_they_stay_light():
    assert max(map(len, batch_events(events(1000)).values())) <= 64
    assert len(batch_events(events(10_000))) == 32
    assert 64 < max(map(len, batch_events(events(10_000, 80_000)).values())) <= 104


def test_a_given_size_is_a_firm_limit():
    assert max(map(len, batch_events(events(10_000), 64).values())) <= 64
