"""How common a word is in ordinary text, by wordfreq."""

from functools import cache

from polysum.text.languages import resource_code

# The frequency of a word that the list lacks.
UNLISTED = 3e-7


def frequency_of(word: str, language: str) -> float:
    return _frequencies(language).get(word, UNLISTED)


@cache
def _frequencies(language: str) -> dict[str, float]:
    import wordfreq

    code = {"no": "nb", "hr": "sh", "bs": "sh"}.get(resource_code(language), language)
    is_listed = code in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(code, "small") if is_listed else {}
