"""Sentences whose kinds are known. docs/algorithms.md credits each corpus.

The labels are a model's. Those of real sentences are kept under a hash of the text.
"""

import csv
import html
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice, pairwise, product
from pathlib import Path

import regex
import yaml

from polysum.analysis.quotability.features import Passage
from polysum.analysis.quotability.kinds import KINDS, passages_of
from polysum.analysis.quotability.seams import seams_in
from polysum.core.records import Article, Sentence
from polysum.ingest.parsing import parse_article
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.paths import RESOURCES
from polysum.readers.common.interface import RawArticle
from polysum.text.languages import language_code
from tools.labelled_piles import events_in
from tools.timed_sentences import read_rows, text_hash

LABELS = RESOURCES / "analysis/kinds.tsv"
WRITTEN = RESOURCES / "analysis/kinds-written.yaml"
PILES = {"scraped": "weeks/scraped", "teasers": "weeks/teasers", "pages": "pile/pages.tar.xz"}
EVENTS = "rpm2", "cstnews", "vietnamesemds", "neus-train"
PAIRS = "semeval22-pairs", "telegram-pairs"
SOURCES = *PILES, "exports", *EVENTS, *PAIRS, "trec-ts"
# A written line gives at most this many examples, unless it has only one choice to make.
VARIANTS = 24
# The most headings that are run into a report, in each language.
HEADINGS = 60
# A written line stands at one of these depths in its article.
DEPTHS = 0, 0, 1, 2, 3, 3
# A sentence with more words of furniture than this before it is furniture, until that is cut.
DATELINE_WORDS = 8
# The characters in which the name that stands in for a seam is looked for.
NEAR_THE_START = 40

# A written report that others can be made from is a whole sentence of some length.
_PLAIN = regex.compile(r"[^*]{15,}[.。]")
_CAPITAL = regex.compile(r"\w (?=\p{Lu})")
_NAME = regex.compile(r"(?<=\p{Ll} )\p{Lu}\p{Ll}{2,}(?<!day)\b")
_INVENTED = regex.compile(
    r"(?i)\b(?:Dalby|Torvik|Arden|Norland|Lumen|Ida|Voss|Jon|Hale|Ana|Brell|Tom|Aske|Eva|Lund)\b"
)
_CHOICE = regex.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class Labelled:
    passage: Passage
    # The kind of the text from `start` on. What stands before that is furniture.
    kind: str
    start: int = 0
    source: str = "written"
    # `random`, `picked` for a rare kind, `translated` from a labelled sentence, or `written`.
    sample: str = "written"
    # Sentences that must be held out together: an outlet's, or else one corpus's or article's.
    group: str = ""
    article: Article | None = None

    @property
    def whole_kind(self) -> str:
        is_swamped = len(self.passage.text[: self.start].split()) > DATELINE_WORDS
        return "credit" if is_swamped and self.kind != "caption" else self.kind

    def examples(self) -> Iterator[tuple[Passage, str]]:
        """The sentence with and without its furniture, and the pieces before its seams."""
        own, start = self.passage, self.start
        text, seams = own.text, seams_in(own.text, own.language)
        piece = partial(Passage.piece, text, own.language)
        yield own, self.whole_kind
        if start:
            yield own._replace(text=text[start:]), self.kind
            yield from ((piece(at, start), "credit") for at in [0, *seams] if at < start - 3)
        if self.kind in ("report", "dependent", "opinion", "caption"):
            # Few reports have a seam, so a name near the start stands in for one.
            name = self.article and _CAPITAL.search(text, start, start + NEAR_THE_START)
            ends = {*seams, name.end() if name else 0}
            yield from ((piece(start, at), "report") for at in sorted(ends) if at > start)


def read_labelled(data: Path) -> list[Labelled]:
    labels = read_labels(LABELS, "sentence")
    found = [
        own for name in SOURCES for own in _real(name, read_articles(name, data), labels[name])
    ]
    found += _translated(data / "ntrex", labels["ntrex"])
    return found + list(_written(found))


def read_labels(path: Path, key: str) -> dict[str, dict[str, Mapping[str, str]]]:
    """The rows of each source, by the hash in the column `key`."""
    labels = defaultdict[str, dict[str, Mapping[str, str]]](dict)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            labels[row["source"]][row[key]] = row
    return labels


def read_ntrex(folder: Path) -> tuple[list[str], dict[str, list[str]]]:
    """The name of each line's article, and the lines in each language."""
    names = (folder / "DOCUMENT_IDS.tsv").read_text(encoding="utf-8").split()
    return names, {
        language_code(path.suffixes[0][1:]) or "": path.read_text(encoding="utf-8").split("\n")
        for path in sorted(folder.glob("*.txt"))
    }


def _real(
    source: str, articles: Sequence[Article], labels: Mapping[str, Mapping[str, str]]
) -> Iterator[Labelled]:
    waiting = dict(labels)
    for article in articles:
        for own in passages_of(article):
            if row := waiting.pop(text_hash(own.text), None):
                about = source, row["sample"], article.publisher or source, article
                yield Labelled(own, row["kind"], int(row["start"]), *about)


def _translated(folder: Path, labels: Mapping[str, Mapping[str, str]]) -> Iterator[Labelled]:
    """Each English line of NTREX lends its label to its translations."""
    names, texts = read_ntrex(folder)
    for at, name in enumerate(names):
        if row := labels.get(text_hash(texts["en"][at])):
            # An article's first line is its headline.
            depth, outlet = at - names.index(name) - 1, name.split(".")[0]
            for language, lines in texts.items():
                title = lines[at - depth - 1]
                own = Passage(lines[at].strip(), language, depth, lines[at + 1], title=title)
                yield Labelled(own, row["kind"], 0, "ntrex", "translated", outlet)


def _written(real: Sequence[Labelled]) -> Iterator[Labelled]:
    draw, reports = random.Random(0), defaultdict[str, list[str]](list)
    for own in real:
        if own.kind == "report" and not own.start:
            reports[own.passage.language].append(own.passage.text)
    renamed = renamer(reports["en"], draw)
    for language, kinds in yaml.safe_load(WRITTEN.read_text(encoding="utf-8")).items():
        lines = {kind: variants(block, draw) for kind, block in kinds.items()}
        plain = reports[language] + [
            own for own in lines.get("report", []) if _PLAIN.fullmatch(own)
        ]
        for kind, texts in lines.items():
            for text in texts:
                for report in draw.sample(plain, 3 if "*" in text or kind not in KINDS else 1):
                    about = Passage("", language, draw.choice(DEPTHS), draw.choice(plain))
                    yield _example(renamed(text), kind, report, about)
        # In any language, a page may lose the space between a heading and its text.
        for heading, report in islice(pairwise(plain), HEADINGS):
            if heading.rstrip(".")[-3:].islower() and report[0].isupper():
                yield _example("*+", "run-in", report, Passage("", language, after=heading))


def renamer(real: Sequence[str], draw: random.Random) -> Callable[[str], str]:
    """Puts in names from real texts, so that no invented name becomes a sign of a label."""
    names = _NAME.findall(" ".join(real))
    return partial(_INVENTED.sub, lambda own: _in_case_of(own[0], draw.choice(names)))


def _in_case_of(model: str, name: str) -> str:
    return name.upper() if model.isupper() else name


def _example(text: str, kind: str, report: str, about: Passage) -> Labelled:
    if kind == "after a caption":
        return Labelled(about._replace(text=report, after=text), "caption")
    if kind == "run-in":
        # The report that is drawn as the next sentence stands in for a headline.
        text = text.replace("*", about.after.rstrip("."))
        is_glued = text.endswith("+") or about.language in ("zh", "ja")
        text = text.removesuffix("+") if is_glued else f"{text} "
        return Labelled(about._replace(text=text + report), "report", len(text))
    if text.startswith("*"):
        report = report.rstrip(".")
    elif kind in ("dependent", "caption"):
        # After a connective or an aside, a sentence goes on in lower case.
        report = report[0].lower() + report[1:]
    return Labelled(about._replace(text=text.replace("*", report)), kind)


def variants(block: str, draw: random.Random) -> list[str]:
    found = []
    for line in block.splitlines():
        parts = [part.split("|") for part in _CHOICE.split(line)]
        texts = [" ".join("".join(own).split()) for own in product(*parts)]
        found += draw.sample(texts, min(len(texts), max(VARIANTS, *map(len, parts))))
    return found


@cache
def read_articles(source: str, data: Path) -> list[Article]:
    if source in PILES:
        return read_pile([data / PILES[source]], ReadOptions()).articles
    if source == "exports":
        files = sorted(own for own in (data / source).iterdir() if own.suffix not in (".md", ".gz"))
        return read_pile(files, ReadOptions()).articles
    if source in EVENTS:
        return [own.article for own in events_in(data / f"summaries/{source}.jsonl")]
    path = data / f"streams/{source}.jsonl"
    return list(_paired(path) if source in PAIRS else _streamed(path))


def _paired(path: Path) -> Iterator[Article]:
    for number, row in enumerate(read_rows(path)):
        for side, language in zip("ab", (row["language"].split("-") * 2)[:2], strict=True):
            title, outlet = (row.get(f"{key}_{side}") or "" for key in ("title", "outlet"))
            raw = RawArticle(row[side], title, name=f"{number}{side}")
            yield replace(parse_article(raw, language), url=outlet and f"https://{outlet}/")


def _streamed(path: Path) -> Iterator[Article]:
    """The stream has only some sentences of each article."""
    found = defaultdict(list)
    for row in read_rows(path):
        place = row["article"], row["sentence"], row["sentence"]
        found[row["article"]].append(Sentence(*place, html.unescape(row["text"])))
    for name, sentences in found.items():
        yield Article(name, "", None, tuple(sentences), language="en")
