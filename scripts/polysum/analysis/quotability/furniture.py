"""Cutting a dateline, a byline or a page's furniture that runs into a sentence."""

from dataclasses import replace

from polysum.analysis.quotability.features import Passage
from polysum.analysis.quotability.kinds import Model, fitted_model
from polysum.analysis.quotability.seams import is_glued, is_trail, seams_in
from polysum.core.records import Article

# Furniture is looked for in this many first sentences of an article, and after them only where a
# space is missing.
LEAD = 4
# The piece before a seam is cut from this probability on.
FURNITURE = 0.6
# What is left must have this many characters.
SHORTEST_REST = 12


def without_furniture(article: Article) -> Article:
    """The sentences keep their positions, and the article its digest."""
    cut = list(article.sentences)
    for at, own in enumerate(cut):
        if (at < LEAD or is_glued(own.text)) and (start := text_start(own.text, article.language)):
            cut[at] = replace(own, text=own.text[start:])
    return article if tuple(cut) == article.sentences else article.cut_to(tuple(cut))


def is_furniture(text: str, end: int, language: str) -> bool:
    """Whether the text before this offset reads like furniture."""
    piece = Passage.piece(text, language, 0, end)
    return bool(fitted_model()([piece]).chance("credit")[0] >= FURNITURE)


def text_start(text: str, language: str, model: Model | None = None) -> int:
    """The offset at which the sentence itself starts."""
    start, model = 0, model or fitted_model()
    seams = [at for at in seams_in(text, language) if len(text) - at >= SHORTEST_REST]
    while seams:
        chances = model([Passage.piece(text, language, start, at) for at in seams]).chance("credit")
        chances[[is_trail(text[start:at]) for at in seams]] = 1
        if chances.max() < FURNITURE:
            break
        first = int((chances >= FURNITURE).argmax())
        start, seams = seams[first], seams[first + 1 :]
    return start
