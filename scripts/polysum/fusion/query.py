"""An event's query: its most frequent terms."""

from collections import Counter

from polysum.documents import Event
from polysum.text.stopwords import stop_words
from polysum.text.tokens import words


def event_query(event: Event) -> str:
    """As many terms as the event's mean sentence has words, stop words excluded."""
    tokens = [word for s in event.sentences for word in words(s.text, event.language)]
    length = round(len(tokens) / max(1, len(event.sentences)))
    stops = stop_words(event.language)
    counts = Counter(token for token in tokens if token not in stops)
    return " ".join(term for term, _ in counts.most_common(length))
