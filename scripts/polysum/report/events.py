"""An event as the page shows it: articles, summaries, references, and what joins them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from polysum.analysis.relations import Relations
from polysum.briefing.citations import web_link, when
from polysum.core.records import Article, Event, Place
from polysum.core.tables import Row
from polysum.core.task import Budget

# Below this probability, the page says that the aligner is unsure of a link.
SURE = 0.9


@dataclass(frozen=True)
class EventRows:
    # One for each language.
    versions: Sequence[Event]
    summaries: Sequence[Row]
    references: Sequence[Row]
    links: Sequence[Row]
    scores: Sequence[Row]


def event_record(event: EventRows, full_text: bool) -> Row:
    numbers, articles, support = _numbers(event.versions), list[Row](), list[object]()
    for version in event.versions:
        quoted = _quoted(event.summaries, version.language)
        support += _support(version, sorted(quoted))
        for article in sorted(version.articles, key=lambda own: numbers[own.name]):
            about = {"language": version.language, "number": numbers[article.name]}
            articles.append(about | _article(article, None if full_text else quoted))
    return {
        "articles": articles,
        "summaries": [_summary(row, event.scores) for row in event.summaries],
        "references": [row | _length(row) for row in event.references],
        "links": [_link(row) for row in event.links],
        "support": support,
    }


def _numbers(versions: Sequence[Event]) -> dict[str, int]:
    """In order of time, and the same in every language, though one lacks an article or its date."""
    articles = [article for version in versions for article in version.articles]
    moments = {own.name: own.moment for own in sorted(articles, key=lambda own: own.moment)}
    names = sorted(dict.fromkeys(own.name for own in articles), key=moments.__getitem__)
    return {name: number for number, name in enumerate(names, 1)}


def _quoted(summaries: Sequence[Row], language: str) -> dict[Place, str]:
    picks = (pick for row in summaries if row["language"] == language for pick in row["sentences"])
    return {(pick["article"], pick["position"]): pick["text"] for pick in picks}


def _support(event: Event, places: Sequence[Place]) -> Iterator[object]:
    """For each place, those of the sentences in other articles that say the same."""
    if not places or len(event.articles) < 2:
        return
    relations = Relations(event)
    for place in places:
        if others := relations.supporting(event.indices[place]):
            yield [event.language, *place, [event.sentences[other].place for other in others]]


def _article(article: Article, only: Mapping[Place, str] | None) -> Row:
    """A sentence that is left out is null, so that the others keep their positions."""
    paragraphs = groupby(article.sentences, key=lambda sentence: sentence.paragraph)
    return {
        "name": article.name,
        "title": article.title,
        "date": article.date and article.date.isoformat(),
        "when": when(article, with_time=True),
        "outlet": article.outlet,
        "url": web_link(article.url),
        "paragraphs": [
            [own.text if only is None else only.get(own.place) for own in held]
            for _, held in paragraphs
        ],
    }


def _summary(row: Row, scores: Sequence[Row]) -> Row:
    own = (s for s in scores if s["system"] == row["system"] and s["language"] == row["language"])
    return {
        **row,
        **_length(row),
        "text": None if row["sentences"] else row["text"],
        "sentences": [[s["article"], s["position"], s["text"]] for s in row["sentences"]],
        "scores": {score["metric"]: round(score["value"], 6) for score in own},
    }


def _length(row: Row) -> Row:
    budget = Budget.of(row["language"], 1)
    return {"length": sum(map(budget.cost, row["text"].splitlines())), "unit": budget.unit}


def _link(row: Row) -> list[object]:
    names = "article", "source", "target", "source_positions", "target_positions"
    probability = row.get("probability")
    return [*(row[name] for name in names), probability is not None and probability < SURE]
