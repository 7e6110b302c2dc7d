"""Small model-written events, built without the readers."""

import datetime
import random

from polysum.core.records import Article, Event, Sentence

FLOOD = (
    """The river Orme flooded the town of Kell on Monday and forced 400 people from their homes.
    Mayor Ana Ruiz opened two schools as shelters for the families of the lower town.
    She asked owners of boats to help the fire brigade through the night.
    A bakery on the market square lost both of its ovens to the mud.""",
    """Engineers closed the old stone bridge in Kell on Tuesday after finding cracks in two piers.
    Drivers now face a detour of thirty kilometres over the northern hills.
    The river Orme has not stood so high since the winter of 1947.
    Divers will inspect the foundations once the current slows down enough.""",
    """The government promised nine million euros on Friday to rebuild the town of Kell.
    Half of the money will pay for a higher dyke along the river Orme.
    Insurers expect about two thousand claims from households and small shops.
    A charity concert is planned in the cathedral for the end of May.""",
)


def event(*bodies, name="flood", language="en", days=None):
    """A line of a body is a paragraph, and ` / ` parts its sentences."""
    articles = []
    for number, body in enumerate(bodies):
        lines = [(at, s) for at, line in enumerate(body.split("\n")) for s in line.split(" / ")]
        kept = [(at, text.strip()) for at, text in lines if text.strip()]
        sentences = tuple(Sentence(f"a{number}", n, *found) for n, found in enumerate(kept))
        date = datetime.date(2024, 3, days[number]) if days else None
        articles.append(Article(f"a{number}", "", date, sentences))
    return Event(name, language, tuple(articles))


def made_up(name, language="en", articles=4, sentences=8):
    """Articles of random words, in which sentences differ by little but their place."""
    generator = random.Random(f"{name}/{language}")

    def sentence():
        return " ".join(f"W{generator.randrange(400)}" for _ in range(10)) + "."

    bodies = ("\n".join(sentence() for _ in range(sentences)) for _ in range(articles))
    return event(*bodies, name=name, language=language)


def texts(summary):
    return [sentence.text for sentence in summary.sentences]
