"""`oracle`: marks how far an extract can go.

Bigrams that would span two sentences are not counted. A pick's score is the number of hits that it
would have alone.
"""

from collections import Counter, defaultdict
from itertools import pairwise

from polysum.core.errors import PolysumError
from polysum.methods import Draft, Pick, Task, in_source_order, method
from polysum.methods.common.program import Program, references_holding, solve
from polysum.text.tokens import tokenize

# The program gets this many sentences: those with the most hits a word.
POOL = 300


@method(references=True, libraries=("highspy",))
def select(task: Task) -> list[Pick]:
    """The sentences with the most ROUGE-2 hits in the references."""
    event = task.event
    if not task.references:
        raise PolysumError(f"{event.name} ({event.language}): the oracle needs references.")
    gains = references_holding(map(tokenize, task.references))
    tokens = [tuple(tokenize(sentence.text)) for sentence in event.sentences]
    counts = [Counter(pairwise(found)) for found in tokens]
    costs = [max(task.budget.cost(sentence.text), 1) for sentence in event.sentences]
    hits = [sum(sum(gains.get(b, [])[:n]) for b, n in count.items()) for count in counts]
    ranked = sorted(range(len(costs)), key=lambda index: -hits[index] / costs[index])
    pool = [index for index in ranked if costs[index] <= task.budget.limit][:POOL]
    copies = defaultdict(list)
    for at, index in enumerate(pool):
        copies[tokens[index]].append(at)
    program = Program(
        costs=[costs[index] for index in pool],
        limit=task.budget.limit,
        counts=[counts[index] for index in pool],
        gains=gains,
        clashes=list(copies.values()),
    )
    draft = Draft(task.budget)
    for index in [pool[at] for at in solve(program)] + ranked:
        draft.offer(event.sentences[index], hits[index])
    return in_source_order(event, draft.picks)
