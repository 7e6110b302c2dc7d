"""An event as the page shows it: articles, summaries, references, and what joins them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from statistics import median_low

from polysum.analysis.relations import Relations
from polysum.briefing.citations import clock, web_link
from polysum.core.records import Article, Event, Place
from polysum.core.tables import Row
from polysum.core.task import Budget
from polysum.text.controls import printable
from polysum.text.mending import with_windows_marks

# Below this probability, the page says that the aligner is unsure of a link.
SURE = 0.9
_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"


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
        quoted = _quoted(event.summaries, version)
        support += _support(version, sorted(quoted))
        for article in sorted(version.articles, key=lambda own: numbers[own.name]):
            about = {"language": version.language, "number": numbers[article.name]}
            articles.append(about | _article(article, None if full_text else quoted))
    return {
        "articles": articles,
        "summaries": [_mended(_summary(row, event.scores)) for row in event.summaries],
        "references": [_mended(row | _length(row)) for row in event.references],
        "links": [_link(row) for row in event.links],
        "support": support,
    }


def _numbers(versions: Sequence[Event]) -> dict[str, int]:
    """In order of time, and the same in every language, though one lacks or mistypes a date."""
    translations = defaultdict(list)
    for article in (article for version in versions for article in version.articles):
        translations[article.name].append(article)
    days = [own.date for version in versions for own in version.articles if own.date]
    middle = median_low(days) if days else None

    def moment(name: str) -> datetime:
        """The date that most translations give, or of several the one nearest to the event's."""
        dated = [(own.date, own.moment) for own in translations[name] if own.date]
        if not (dated and middle):
            return translations[name][0].moment
        votes = Counter(day for day, _ in dated)
        return min(dated, key=lambda own: (-votes[own[0]], abs(own[0] - middle)))[1]

    names = sorted(translations, key=moment)
    return {name: number for number, name in enumerate(names, 1)}


def _quoted(summaries: Sequence[Row], event: Event) -> dict[Place, str]:
    """For a written sentence its main evidence, and for a translation its original."""
    found = {}
    for row, pick in ((own, pick) for own in summaries for pick in own["sentences"]):
        place = pick["article"], pick["position"]
        if _source_language(pick, row) == event.language and place in event.indices:
            source = event.sentences[event.indices[place]].text
            found[place] = source if pick.get("written") else pick.get("original") or pick["text"]
    return found


def _source_language(pick: Row, summary: Row) -> str:
    return str(pick.get("original_language") or summary["language"])


def _is_traced(summary: Row) -> bool:
    """An outside system's sentences have no known source, and neither have unchecked ones."""
    return bool(summary["sentences"]) and all(own["article"] for own in summary["sentences"])


def _sentence(pick: Row, summary: Row) -> list[object]:
    kind = "written" if pick.get("written") else "translated" if pick.get("original") else None
    marks = [kind, _source_language(pick, summary)] if kind else []
    return [pick["article"], pick["position"], pick["text"], *marks]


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
        "when": _when(article),
        "outlet": article.outlet,
        "url": web_link(article.url),
        "paragraphs": [
            [own.text if only is None else only.get(own.place) for own in held]
            for _, held in paragraphs
        ],
    }


def _when(article: Article) -> str:
    if not (date := article.date):
        return "undated"
    day = f"{date.day} {_MONTHS[date.month - 1]} {date.year}"
    return f"{day}, {clock(article.time)}" if article.time else day


def _summary(row: Row, scores: Sequence[Row]) -> Row:
    own = (s for s in scores if s["system"] == row["system"] and s["language"] == row["language"])
    return {
        **row,
        **_length(row),
        "text": None if _is_traced(row) else row["text"],
        "sentences": [_sentence(own, row) for own in row["sentences"] if _is_traced(row)],
        "scores": {score["metric"]: round(score["value"], 6) for score in own},
    }


def _mended(row: Row) -> Row:
    """References and outside summaries are scored as they stand, and mended only to be read."""
    return row | {"text": row["text"] and printable(with_windows_marks(row["text"]))}


def _length(row: Row) -> Row:
    budget = Budget.of(row["language"], 1)
    return {"length": sum(map(budget.cost, row["text"].splitlines())), "unit": budget.unit}


def _link(row: Row) -> list[object]:
    names = "article", "source", "target", "source_positions", "target_positions"
    probability = row.get("probability")
    return [*(row[name] for name in names), probability is not None and probability < SURE]
