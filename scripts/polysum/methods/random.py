"""`random`: the floor for every other system."""

import random

from polysum.methods import Draft, Pick, Task, in_source_order, method


@method()
def select(task: Task) -> list[Pick]:
    """Sentences in a seeded random order."""
    # Seeded by name, so that a summary does not depend on the events around it.
    generator = random.Random(f"{task.seed}/{task.event.name}/{task.event.language}")
    drawn = [Pick(sentence, generator.random()) for sentence in task.event.sentences]
    draft = Draft(task.budget)
    for pick in sorted(drawn, key=lambda pick: -pick.score):
        draft.offer(pick.sentence, pick.score)
    return in_source_order(task.event, draft.picks)
