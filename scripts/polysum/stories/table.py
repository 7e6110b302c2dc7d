"""Grouped articles as JSONL that `events` takes, and the account of the pile beside it."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from polysum.core.files import FORMAT_VERSION, check_format, read_text, write_text
from polysum.core.records import Article, Event, Key, with_unique_names
from polysum.ingest.pile import Pile
from polysum.ingest.skipped import Skipped


def write_stories(path: Path, grouped: Sequence[Article]) -> None:
    """A story's lines stand together, the largest story first."""
    sizes = Counter(own.story for own in grouped)
    ordered = sorted(grouped, key=lambda own: (-sizes[own.story], own.story, own.moment))
    write_text(path, "".join(json.dumps(_line(own), ensure_ascii=False) + "\n" for own in ordered))


def _line(own: Article) -> dict[str, str]:
    clock = f"T{own.time.isoformat()}" if own.time else ""
    return {
        "event": own.story,
        "article": own.name,
        "title": own.title,
        "language": own.language,
        "date": f"{own.date}{clock}" if own.date else "",
        "outlet": own.outlet,
        "url": own.url,
        "text": own.body,
    }


def write_account(path: Path, pile: Pile) -> None:
    skipped = [asdict(each) for each in pile.skipped]
    content = {"format": FORMAT_VERSION, "skipped": skipped, "notes": pile.notes}
    # The briefing needs these, and the events' tables have no columns for them.
    content["articles"] = {own.name: [own.origin, own.categories] for own in pile.articles}
    write_text(path, json.dumps(content, indent=2) + "\n")


def pile_of(events: Mapping[Key, Event], accounts: Sequence[Path]) -> Pile:
    """With each event as a story."""
    found = (replace(a, story=e.name) for e in events.values() for a in e.articles)
    pile = Pile(with_unique_names(found), [], [])
    for path in accounts:
        content = json.loads(read_text(path))
        check_format(path, content["format"])
        pile.skipped.extend(Skipped(**each) for each in content["skipped"])
        pile.notes.extend(content["notes"])
        for at, own in enumerate(pile.articles):
            origin, categories = content.get("articles", {}).get(own.name, ("", ()))
            pile.articles[at] = replace(own, origin=origin, categories=tuple(categories))
    return pile
