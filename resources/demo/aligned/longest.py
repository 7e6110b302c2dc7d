from polysum.methods import Draft, Pick, Task, in_source_order


def select(task: Task) -> list[Pick]:
    """The longest sentences."""
    draft = Draft(task.budget)
    for sentence in sorted(task.event.sentences, key=lambda each: -len(each.text)):
        draft.offer(sentence, len(sentence.text))
    return in_source_order(task.event, draft.picks)
