"""Who published an article, told from its outlet's name and its address."""

import re
from urllib.parse import urlsplit

_COMMON_LABELS = "news", "edition", "amp", "m", "co", "com"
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


def publisher_of(outlet: str, url: str) -> str:
    """One key for `BBC`, `BBC News` and bbc.com. An aggregator's host does not join its outlets."""
    name, host = _letters(outlet).removeprefix("the"), host_of(url)
    labels = [_letters(label).removeprefix("the") for label in host.split(".")[:-1] or [host]]
    labels = [label for label in labels if label not in _COMMON_LABELS]
    own = next((label for label in labels if len(label) > 2 and name.startswith(label)), "")
    return own or name or ".".join(labels)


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
