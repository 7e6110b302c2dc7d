"""Headlines that are known to state a news event or not. docs/algorithms.md credits each corpus.

The labels are a model's. Those of real headlines are kept under a hash of the text.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from polysum.analysis.quotability.headlines import Headline
from polysum.paths import RESOURCES
from tools.labelled_sentences import read_articles, read_labels, read_ntrex, renamer, variants
from tools.timed_sentences import text_hash

LABELS = RESOURCES / "analysis/headlines.tsv"
WRITTEN = RESOURCES / "analysis/headlines-written.yaml"


@dataclass(frozen=True)
class LabelledHeadline:
    headline: Headline
    label: str
    # `real`, `translated` from a labelled headline, or `written`.
    sample: str = "written"
    # Headlines that must be held out together: an outlet's, or else one corpus's.
    group: str = ""


def read_headlines(data: Path) -> list[LabelledHeadline]:
    labels, found = read_labels(LABELS, "headline"), list[LabelledHeadline]()
    found += _translated(data / "ntrex", labels.pop("ntrex"))
    for source, waiting in labels.items():
        for article in read_articles(source, data):
            if row := waiting.pop(text_hash(article.headline), None):
                group = article.publisher or source
                found.append(LabelledHeadline(Headline.of(article), row["label"], "real", group))
    return found + list(_written(found))


def _translated(
    folder: Path, labels: Mapping[str, Mapping[str, str]]
) -> Iterator[LabelledHeadline]:
    names, texts = read_ntrex(folder)
    for at in map(names.index, dict.fromkeys(names)):
        if row := labels.get(text_hash(texts["en"][at])):
            for language, lines in texts.items():
                headline = Headline(lines[at].strip().rstrip(".。।"), language)
                yield LabelledHeadline(headline, row["label"], "translated", "ntrex")


def _written(real: Sequence[LabelledHeadline]) -> Iterator[LabelledHeadline]:
    draw = random.Random(0)
    news = [own.headline for own in real if own.label == "news"]
    renamed = renamer([own.text for own in news if own.language == "en" and own.sections], draw)
    for language, blocks in yaml.safe_load(WRITTEN.read_text(encoding="utf-8")).items():
        lines = {label: variants(block, draw) for label, block in blocks.items()}
        plain = [own.text for own in news if own.language == language] + lines.get("news", [])
        for label, texts in lines.items():
            for text in texts:
                # The headline also stands alone, so that only the words around it tell the label.
                if "*" in text:
                    inner = renamed(draw.choice(plain))
                    yield LabelledHeadline(Headline(inner, language), "news")
                    yield LabelledHeadline(Headline(text.replace("*", inner), language), label)
                else:
                    yield LabelledHeadline(Headline(renamed(text), language), label)
