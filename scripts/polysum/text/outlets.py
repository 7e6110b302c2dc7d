"""Who published an article, told from its outlet's name and its address."""

import re
from functools import cache, lru_cache
from urllib.parse import urlsplit

from publicsuffixlist import PublicSuffixList

# A part of a feed's title that has only these words names a section, and no outlet.
_SECTIONS = frozenset(
    """all and articles atom breaking business culture economy edition europe feed front headlines
    home homepage international latest local national news opinion page politics rss science sport
    sports stories tech technology top uk us world
    aktuell aktuelle ausland meldungen nachrichten politik schlagzeilen wirtschaft
    à actualité actualités économie la politique une
    economía internacional noticias notícias portada política últimas
    wiadomości najnowsze świat главное новости""".split()  # noqa: SIM905
)
_SEPARATOR = re.compile(r" (?:[-–—>»·•]|::) | ?\| ?|: ")
_COPYRIGHT = re.compile(r"(?i)^(?:(?:copyright\b|©|\(c\))[\s\d,.–-]*)+")
_WORD = re.compile(r"\w+")
_LAST_PART = re.compile(r"(.{15,}) [-–—|·»:]+ (.{2,40})")
_LOGIN = re.compile(r"^((?:\w+:)?//)[^/?#]*@")


def host_of(url: str) -> str:
    """The host of an `http` or `https` address, without `www.`. Any other address has none."""
    try:
        parts = urlsplit(url)
        return (parts.hostname or "").removeprefix("www.") * (parts.scheme in ("http", "https"))
    except ValueError:
        return ""


def without_login(url: str) -> str:
    """The address without any `user:password@`."""
    return _LOGIN.sub(r"\1", url)


@lru_cache(maxsize=1 << 12)
def _site(host: str) -> str:
    """The domain that its owner registered: `bbc.co.uk` of `feeds.bbc.co.uk`."""
    is_number = host.rpartition(".")[2].isdigit()
    return (host and not is_number and _suffixes().privatesuffix(host)) or host


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()


def outlet_name(outlet: str, url: str) -> str:
    """The name that a reader would use: `The Guardian` for `World news | The Guardian`.

    A section, a copyright notice or a server's name gives way to the site's domain.
    """
    host = host_of(url)
    site, servers = _site(host), host.removesuffix(_site(host)).split(".")
    parts = _SEPARATOR.split(_COPYRIGHT.sub("", outlet))
    names = [part for part in parts if not _SECTIONS.issuperset(_words(part))]
    if own := [name for name in names or parts if _is_named(site.partition(".")[0], name)]:
        return min(own, key=len)
    # A page that names no site gets its host's first label, capitalized, from the reader of pages.
    if outlet and site and (not names or outlet == servers[0].capitalize()):
        return site
    return outlet if names in ([], _SEPARATOR.split(outlet)) else " - ".join(names)


def publisher_of(outlet: str, url: str) -> str:
    """One key for all of a publisher's feeds and sites. An aggregator does not join its outlets."""
    host, name = host_of(url), outlet_name(outlet, url)
    site = _site(host)
    if name in ("", site, host) and not site.rpartition(".")[2].isdigit():
        label = site.partition(".")[0]
        return site if label in _SECTIONS else _key(label)
    labels = site.partition(".")[0], *host.removesuffix(site).split(".")
    return _key(next((label for label in labels if _is_named(label, name)), name or host))


def _is_named(label: str, name: str) -> bool:
    """Whether a domain's label spells this name: whole, in part, or with initials."""
    own, whole = _key(label), _key(name)
    if len(own) < 2 or label in _SECTIONS:
        return False
    words = [word for word in _WORD.findall(name) if not word.islower() and _key(word)]
    short = (
        _letters("".join([*(word[0] for word in words[:at]), *words[at:]]))
        for at in range(len(words) + 1)
    )
    is_part = min(len(own), len(whole)) > 2 and (own in whole or own.startswith(whole))
    return is_part or own in (*short, *map(_key, words[:1]))


def without_outlet(title: str, outlet: str, url: str) -> str:
    """The title without the ending that names its site, as in `Bridge falls - BBC News`."""
    site = _letters(outlet + host_of(url))
    while (end := _LAST_PART.fullmatch(title)) and len(name := _letters(end[2])) > 1:
        if name.removeprefix("the") not in site:
            break
        title = end[1]
    return title


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _key(name: str) -> str:
    return _letters(name).removeprefix("the")


def _words(name: str) -> list[str]:
    return _WORD.findall(name.casefold())
