"""`polysum.revise`: the editor's corrections go into the state, and into its latest edition."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from polysum.briefing.composing import now
from polysum.briefing.corrections import Correction, marked, stories_of
from polysum.briefing.formats import Briefing
from polysum.briefing.mail import Envelope
from polysum.briefing.notes import after_rewriting
from polysum.briefing.novelty import Kept, Memory
from polysum.briefing.options_file import read_options
from polysum.briefing.outputs import Outputs, outputs_again
from polysum.briefing.page_options import PageOptions
from polysum.briefing.records import ListedArticle
from polysum.briefing.run import brief
from polysum.briefing.sightings import DAY
from polysum.briefing.state import State, existing, open_state
from polysum.core.errors import PolysumError
from polysum.core.records import Article, with_unique_names
from polysum.core.settings import checked
from polysum.ingest.pile import Pile
from polysum.stories.boilerplate import without_boilerplate
from polysum.stories.encoders import choose_encoder
from polysum.stories.grouping import group, new_id

logger = logging.getLogger(__name__)

# `undo` takes this in place of an id.
LAST = "last"

Ids = str | Sequence[str]


def revise(
    state: str | Path | None = None,
    *,
    config: str | Path | None = None,
    drop: Ids = (),
    pin: Ids = (),
    merge: Sequence[str] | Sequence[Sequence[str]] = (),
    split: Ids | Mapping[str, Sequence[int]] = (),
    undo: Ids = (),
    title: str | None = None,
    note: str | None = None,
    output: Outputs = None,
    format: str | None = None,
    mail_from: str | None = None,
    mail_to: str | Sequence[str] | None = None,
) -> Briefing | None:
    """Correct stories by their ids, and return the state's latest edition if it keeps one.

    A dropped story is left out from now on, and a pinned one comes first whenever it has news.
    `merge` is a list of ids, or several such lists, and each story takes the first id of its list.
    `split` groups a story's articles afresh, or maps its id to the numbers, in its list of
    articles, of those that become another story. `undo` takes back the latest correction of each
    id, or with `last` the latest of all. `title` and `note` replace the edition's.

    `config` is the file of `brief`'s options, and gives the state, outputs and mail addresses.
    Bad input raises `PolysumError`, and then nothing has changed.
    """
    filed = read_options(config, brief) if config else {}
    path = existing(state or filed.get("state"))
    envelope = Envelope.of(mail_from or filed.get("mail_from"), mail_to or filed.get("mail_to"))
    format = format or filed.get("format")
    outputs = outputs_again(output or filed.get("output"), format, envelope, path)
    texts = {key: own for key, own in (("title", title), ("note", note)) if own is not None}
    page = checked(PageOptions, texts, prefix="")
    with open_state(path) as store:
        revision = _Revision(store, path)
        for story in _ids(undo):
            revision.undo(story)
        numbered = split if isinstance(split, Mapping) else dict.fromkeys(_ids(split), ())
        for story, numbers in numbered.items():
            revision.split(story.removeprefix("#"), numbers)
        for ids in [merge] if merge and isinstance(merge[0], str) else merge:
            revision.merge(list(dict.fromkeys(_ids(ids))))  # type: ignore[arg-type]
        for story in _ids(drop):
            revision.drop(story)
        for story in reversed(_ids(pin)):
            revision.pin(story)
        revision.save({key: getattr(page, key).strip() for key in texts})
        if briefing := next(store.editions(), None):
            for each in outputs:
                each.write(briefing, store)
        elif outputs:
            logger.warning("%s: keeps no edition to write. The next one will be corrected.", path)
    return briefing


def corrections(state: str | Path | None, config: str | Path | None = None) -> list[Correction]:
    """The corrections in force, the earliest first."""
    filed = read_options(config, brief) if config else {}
    with open_state(existing(state or filed.get("state")), keeps_changes=False) as store:
        return store.corrections()


def _ids(given: Ids) -> list[str]:
    """The page prints an id after a `#`."""
    return [own.strip().removeprefix("#") for own in ([given] if isinstance(given, str) else given)]


class _Revision:
    """The state's stories while they are corrected. Only `save` writes."""

    def __init__(self, store: State, path: Path) -> None:
        self._store, self._path = store, path
        self._editions = list(store.stored_editions())
        self._told = {own.id: own for each in reversed(self._editions) for own in each.stories}
        self._kept, self._corrections = list(store.memory([]).kept), store.corrections()
        self._draft = store.draft(self._editions[0]) if self._editions else None
        self._drafted = list(self._draft.articles) if self._draft else []
        self._restored = set[str]()

    def drop(self, story: str) -> None:
        if story not in stories_of(self._corrections, "drop"):
            self._corrections.append(Correction("drop", story, self._headline(story)))

    def pin(self, story: str) -> None:
        self._check_shown(story)
        others = [own for own in self._corrections if (own.action, own.story) != ("pin", story)]
        self._corrections = [*others, Correction("pin", story, self._headline(story))]

    def merge(self, ids: Sequence[str]) -> None:
        if len(ids) < 2:
            raise PolysumError("merge: name two or more different stories.")
        for story in ids:
            self._check_shown(story)
        drafted = {own.story for own in self._drafted}
        if drafted.intersection(ids):
            # The edition must know what the reader was told of the other stories.
            others = (own for story in ids if story not in drafted for own in self._members(story))
            read = (own for own in others if own.is_read)
            self._drafted = with_unique_names([*self._drafted, *read])
        parts = {story: [own.digest for own in self._members(story)] for story in ids[1:]}
        self._regroup(Correction("merge", ids[0], self._headline(ids[0]), parts))

    def split(self, story: str, numbers: Sequence[int]) -> None:
        members = self._members(story)
        listed = self._listed(story)
        if wrong := [own for own in numbers if own not in range(1, len(listed) + 1)]:
            raise PolysumError(f"split: {story} has no article {wrong[0]}.{_numbered(listed)}")
        chosen = {_identity(listed[number - 1]) for number in numbers}
        digests = {
            own.digest for own in members if _identity(ListedArticle.of(own, None)) in chosen
        }
        parts = [[own for own in members if own.digest in digests]]
        parts = parts if numbers else self._regrouped(story)
        if sum(map(len, parts)) in (0, len(members)):
            raise PolysumError(
                f"split: say which articles of {story} are another story, and leave it one or "
                f"more, as in {story}:1.{_numbered(listed)}"
            )
        taken = {*self._told, *(own.story for own in self._articles())}
        taken.update(*(own.ids for own in self._corrections))
        found = dict[str, list[str]]()
        for part in parts:
            found[new_id(part, {*taken, *found})] = [own.digest for own in part]
        self._regroup(Correction("split", story, self._headline(story), found))

    def undo(self, story: str) -> None:
        places = [at for at, own in enumerate(self._corrections) if story in (*own.ids, LAST)]
        if not places:
            raise PolysumError(f"undo: {self._path} has no correction of {story!r}.")
        undone = self._corrections.pop(places[-1])
        for later in self._corrections[places[-1] :] if undone.parts else ():
            if later.parts and later.ids & undone.ids:
                raise PolysumError(f"undo: first undo the later {later.action} of {later.story}.")
        self._move(undone, undoes=True)
        self._restored.update([undone.story] * (undone.action == "drop"))

    def save(self, texts: Mapping[str, str]) -> None:
        store, today = self._store, int(now().timestamp() // DAY)
        store.keep_corrections(self._corrections)
        store.remember(Memory([], self._kept), today)
        for latest in self._editions[:1]:
            rewritten = replace(self._rewritten(latest), **texts)  # type: ignore[arg-type]
            store.replace_edition(marked(rewritten, self._corrections))
        # A page also holds earlier editions, so a dropped story leaves those too.
        for own in self._editions[1:]:
            dropped = {*own.dropped, *marked(own, self._corrections).dropped}
            dropped -= self._restored.difference(stories_of(self._corrections, "drop"))
            if dropped != set(own.dropped):
                store.replace_edition(replace(own, dropped=tuple(sorted(dropped))))

    def _rewritten(self, edition: Briefing) -> Briefing:
        if not self._draft or self._drafted == self._draft.articles:
            return edition
        draft = replace(self._draft, articles=self._drafted)
        self._store.keep_draft(edition, draft)
        encoder = choose_encoder(draft.encoder, draft.articles, [])
        dropped = stories_of(self._corrections, "drop")
        new, _ = draft.edition(Pile(draft.articles, [], []), encoder, edition.made, dropped)
        # Reprints of read texts are listed among the repeats, but are no part of the draft.
        repeats = *new.repeats, *(own for own in edition.repeats if own.read)
        return replace(
            edition,
            stories=new.stories,
            sections=new.sections,
            repeats=repeats,
            files=edition.files | new.files,
            remarks=after_rewriting(edition.remarks, new.remarks),
        )

    def _regroup(self, correction: Correction) -> None:
        self._corrections.append(correction)
        self._move(correction, undoes=False)

    def _move(self, correction: Correction, undoes: bool) -> None:
        self._kept = [Kept(correction.moved(own, undoes), day) for own, day in self._kept]
        self._drafted = [correction.moved(own, undoes) for own in self._drafted]

    def _articles(self) -> list[Article]:
        """Each text of each story once. The draft has earlier versions, which are not kept."""
        both = [*(own for own, _ in self._kept), *self._drafted]
        return list({(own.story, own.digest): own for own in both}.values())

    def _members(self, story: str) -> list[Article]:
        if members := [own for own in self._articles() if own.story == story]:
            return members
        raise PolysumError(f"{self._path}: has no story {story!r}, or that story has ended.")

    def _headline(self, story: str) -> str:
        latest = self._members(story)[-1]
        return self._told[story].headline if story in self._told else latest.headline

    def _check_shown(self, story: str) -> None:
        if story in stories_of(self._corrections, "drop"):
            raise PolysumError(f"{self._path}: the story {story} was dropped. Undo that first.")

    def _listed(self, story: str) -> list[ListedArticle]:
        """In the order in which the page last numbered them."""
        if story in self._told:
            return list(reversed(self._told[story].articles))
        return [ListedArticle.of(own, None) for own in reversed(self._members(story))]

    def _regrouped(self, story: str) -> list[list[Article]]:
        """The groups that leave the story's largest when its articles are grouped afresh."""
        if len(members := self._members(story)) <= 2:
            return [members[1:]]
        others = [own for own in self._articles() if own.story != story]
        pile = with_unique_names([*(replace(own, story="") for own in members), *others])
        pile = without_boilerplate([own.as_read for own in pile])
        encoder = choose_encoder(self._draft.encoder if self._draft else None, pile, [])
        groups = defaultdict[str, list[Article]](list)
        for member, regrouped in zip(members, group(pile, encoder), strict=False):
            groups[regrouped.story].append(member)
        return sorted(groups.values(), key=len, reverse=True)[1:]


def _identity(article: ListedArticle) -> tuple[str, ...]:
    """An entry's name is its place in a feed, which changes from day to day."""
    about = article.url, article.title
    return (*about, article.outlet, str(article.date)) if any(about) else (article.article,)


def _numbered(articles: Iterable[ListedArticle]) -> str:
    lines = (f"\n  {at}. {own.title or own.article}" for at, own in enumerate(articles, 1))
    return f" Its articles are:{''.join(lines)}"
