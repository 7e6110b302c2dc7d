"""What may be shown of an address. Any part of one that the user named may be a secret."""

import re
from pathlib import PurePosixPath
from urllib.parse import SplitResult, quote, unquote, unquote_plus, urljoin, urlsplit

_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_MISTYPED = re.compile(r"\s*(?:\w+:/+)?(?:[^/@]*@)?([\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?[/?]")
_INVALID = "an invalid address"
# Shorter values, as in `lang=en` and `page=2`, are no secrets.
_SHORTEST_SECRET = 4
# Tokens are at least this long in a query, and in a path, where articles' own ids are shorter.
_QUERY_TOKEN, _PATH_TOKEN = 6, 16
# A word is not hexadecimal, and has no digit and no capital inside it.
_WORD = re.compile(r"(?![a-fA-F]+$)[^\W\d_][^\W\d_A-Z]{2,14}")
# A run of letters and digits that changes between them twice, which words and numbers do not.
_RANDOM = re.compile(r"(?<![^\W_])(?=[^\W_]*\d[a-zA-Z]+\d)[a-zA-Z\d]{10,}")
# A word with a short number, or a date, as in `covid19` and `2026-03`.
_NUMBERED = re.compile(r"[a-z]{3,}\d\d?|(19|20)\d\d(-\d\d){0,2}")


def is_address(source: object) -> bool:
    return isinstance(source, str) and _ADDRESS.match(source) is not None


def mistyped_address(text: str) -> str:
    """The host of what looks like an address with a wrong scheme or none, or else nothing."""
    found = _MISTYPED.match(text)
    return found[1] if found else ""


def host_name(address: str) -> str:
    """How a feed or a page is named."""
    try:
        parts = urlsplit(address)
        _ = parts.port  # This fails where a `/` in a password makes the user's name the host.
    except ValueError:
        return _INVALID
    return parts.hostname or _INVALID


def host_and_file(address: str) -> str:
    """How a download is named."""
    host = host_name(address)
    path = "" if host == _INVALID else urlsplit(address).path
    file = unquote(PurePosixPath(path).name.partition(";")[0])
    return f"{file} from {host}" if file else host


def public_link(link: str, named_address: str, final_address: str) -> str:
    """An article's link, made absolute and without the secrets of the address that gave it.

    It is empty where that cannot be done, and for an empty `link`: the address never stands in.
    """
    try:
        named, final, given = map(urlsplit, (named_address, final_address, link.strip()))
        if not (given.netloc or given.path or given.query):
            return ""
        whole = urlsplit(urljoin(final_address, given.geturl()))
    except ValueError:
        return ""
    if not (given.netloc or given.path.startswith("/")) and _copies_secret(whole, named, final):
        return ""
    values = _secret_values(named) | _secret_values(final)
    tokens = _tokens(named) | _tokens(final)

    def without_secrets(fields: str) -> str:
        return "&".join(
            field
            for field in fields.split("&")
            if _value(field) not in values and not _holds(field, tokens)
        )

    public = whole._replace(
        netloc=whole.netloc.rpartition("@")[2],
        query=without_secrets(whole.query),
        fragment=without_secrets(whole.fragment),
    )
    # A page that is told by its query, as in `/article?id=12345`, would become another page.
    if public.query != whole.query and not public.query and whole.path == final.path:
        return ""
    return "" if _holds(public.path, tokens) else public.geturl()


def public_text(text: str, named_address: str, final_address: str) -> str:
    """A fetched file's title or text, with its host for its address, and without its tokens."""
    for address in named_address, final_address:
        text = text.replace(address, host_name(address))
        for token in sorted(_tokens(urlsplit(address)), key=len, reverse=True):
            text = text.replace(token, "…").replace(quote(token, safe=""), "…")
    return text


def _tokens(address: SplitResult) -> set[str]:
    """The parts of an address that look random, and so are secret wherever they turn up."""
    values = _secret_values(address)
    return (
        {value for value in values if len(value) >= _QUERY_TOKEN and not _is_phrase(value)}
        | _path_tokens(address, _PATH_TOKEN)
        | set(_RANDOM.findall(unquote(address.path)))
    )


def _copies_secret(whole: SplitResult, named: SplitResult, final: SplitResult) -> bool:
    """Whether a relative link took from its base a segment that the user named, or a token.

    Plain segments that only a redirect brought are the server's own, and so are public.
    """
    base = _segments(final)
    taken = {own for own, its in zip(_segments(whole), base, strict=False) if own == its}
    private = {*_segments(named), *_secret_values(named), *_path_tokens(final, _QUERY_TOKEN)}
    return bool(taken & private)


def _segments(address: SplitResult) -> list[str]:
    return [unquote(segment) for segment in address.path.split("/") if segment]


def _path_tokens(address: SplitResult, shortest: int) -> set[str]:
    """Long segments with no word in them."""
    stems = (PurePosixPath(segment).stem for segment in _segments(address))
    return {stem for stem in stems if len(stem) >= shortest and not any(_are_words(stem))}


def _secret_values(address: SplitResult) -> set[str]:
    values = [_value(field) for field in address.query.split("&")]
    values.append(unquote(address.password or address.username or ""))
    return {value for value in values if len(value) >= _SHORTEST_SECRET}


def _value(field: str) -> str:
    """A field with no `=` is its own value."""
    return unquote_plus(field.split("=", 1)[-1])


def _is_phrase(value: str) -> bool:
    """A section or a search, such as `world-news`, is rightly in its articles' paths too."""
    return all(_are_words(value)) or _NUMBERED.fullmatch(value) is not None


def _are_words(text: str) -> list[bool]:
    return [_WORD.fullmatch(piece) is not None for piece in re.split(r"[\W_]+", text)]


def _holds(text: str, tokens: set[str]) -> bool:
    """Twice unquoted, since a link may carry another in its query."""
    plain = unquote_plus(unquote(text))
    return any(token.replace("+", " ") in plain for token in tokens)
