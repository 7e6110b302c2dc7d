"""The one tokenizer: casefolded words and numbers, without punctuation."""

import unicodedata

import regex

# Scripts written without spaces, in which each character is a token.
UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_WORD = r"\p{L}\p{M}\p{N}"
_TOKEN = regex.compile(f"[[{_WORD}]--[{UNSPACED}]]+|[{_WORD}]", regex.VERSION1)
_RUN = regex.compile(f"([[{_WORD}]--[{UNSPACED}]]+)|([[{_WORD}]&&[{UNSPACED}]]+)", regex.VERSION1)


def fold(text: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold())


def tokenize(text: str) -> list[str]:
    return _TOKEN.findall(fold(text))


def words(text: str, language: str) -> list[str]:
    """The tokens of `text`, but with Chinese characters joined into words."""
    if language != "zh":
        return tokenize(text)
    import rjieba  # Loads a dictionary, which other languages need not wait for.

    runs = _RUN.findall(fold(text))
    return [word for spaced, han in runs for word in ([spaced] if spaced else rjieba.cut(han))]
