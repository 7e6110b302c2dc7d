"""The marks that may end a sentence, as they are printed and as they are typed."""

import regex

# Keyboards lack some stops: a bar stands for the danda, and colons for the Armenian and Ethiopic.
_TYPED = (
    r"(?<=[\p{Devanagari}\p{Bengali}\p{Gurmukhi}\p{Oriya}][\ \d]{0,8})\|"
    r"|(?<=\p{Armenian}[\ \d%»).]{0,8}):(?!\d)|(?<=\p{Ethiopic}\ ?)(?:::|፡፡)"
)
MARK = rf"(?:[\p{{Sentence_Terminal}}…]|{_TYPED})"
EMOJI = r"(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|[\u200d\ufe0f])"
# At the end of a line.
STOP = regex.compile(rf"(?r){MARK}(?:[\p{{Pe}}\p{{Pf}}\p{{Pi}}\p{{Cf}}\"'\s]|{EMOJI})*$")
# Thai and Lao end a sentence with a space alone.
STOPLESS = "th", "lo"
