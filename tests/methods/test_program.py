import subprocess
import sys
from collections import Counter
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from polysum.methods.common.program import Program, solve


@st.composite
def programs(draw):
    size = draw(st.integers(2, 8))
    index = st.integers(0, size - 1)
    pairs = st.lists(st.lists(index, min_size=2, max_size=2, unique=True), max_size=3)
    falling = st.lists(st.integers(0, 50), max_size=3).map(lambda gains: sorted(gains)[::-1])
    return Program(
        costs=[draw(st.integers(1, 9)) for _ in range(size)],
        limit=draw(st.integers(0, 25)),
        counts=[Counter(draw(st.text("abcdef", max_size=6))) for _ in range(size)],
        gains={concept: draw(falling) for concept in "abcde"},
        needs=draw(pairs),
        clashes=draw(pairs),
    )


def allowed(program, chosen):
    return (
        sum(program.costs[index] for index in chosen) <= program.limit
        and all(needed in chosen for index, needed in program.needs if index in chosen)
        and all(len(set(clash) & set(chosen)) <= 1 for clash in program.clashes)
    )


def worth(program, chosen):
    counts = sum((program.counts[index] for index in chosen), Counter())
    return sum(sum(program.gains.get(concept, [])[:count]) for concept, count in counts.items())


@given(programs())
def test_the_solver_matches_brute_force(program):
    indices = range(len(program.costs))
    subsets = (subset for n in range(len(indices) + 1) for subset in combinations(indices, n))
    best = max(worth(program, subset) for subset in subsets if allowed(program, subset))
    chosen = solve(program)
    assert allowed(program, chosen)
    assert worth(program, chosen) == best


def test_it_beats_the_greedy_choice_and_prints_nothing(capfd):
    counts = [{"a": 1}, {"b": 1}, {"c": 1}]
    assert solve(Program([6, 5, 5], 10, counts, {"a": [9], "b": [6], "c": [6]})) == [1, 2]
    assert capfd.readouterr() == ("", "")


def test_a_required_sentence_is_taken_though_another_gains_more():
    assert solve(Program([1, 1], 1, [{}, {"a": 1}], {"a": [9]}, required=[[0]])) == [0]


def test_the_best_of_a_required_set_is_taken_and_a_bonus_counts():
    counts, gains = [{"a": 1}, {"b": 1}, {"c": 1}], {"a": [1], "b": [2], "c": [9]}
    assert solve(Program([1, 1, 1], 1, counts, gains, required=[[0, 1]])) == [1]
    assert solve(Program([1, 1, 1], 1, counts, gains, bonuses={0: 9})) == [0]


def test_it_solves_after_the_caller_has_used_highs_on_more_threads():
    script = """
import highspy
from polysum.methods.common.program import Program, solve
theirs = highspy.Highs()
theirs.silent()
theirs.setOptionValue("threads", 2)
theirs.addVar(0, 1)
theirs.run()
print(solve(Program([1, 1], 1, [{"a": 1}, {"b": 1}], {"a": [1], "b": [2]})))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[1]\n", "")
