"""Downloads that are whole and checked, or absent. A broken one goes on from where it stopped."""

import gzip
import hashlib
import json
import logging
import re
import shutil
import zlib
from collections.abc import Sequence
from email.message import Message
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote, urlsplit

from polysum.core.errors import PolysumError
from polysum.core.files import replacing, write_text
from polysum.core.progress import Progress
from polysum.ingest.links import host_and_file

if TYPE_CHECKING:
    from requests import Response

log = logging.getLogger(__name__)

_CHUNK = 1 << 16
_TIMEOUT_SECONDS = 60
LONGEST_WAIT = 60
_HTML = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*+<(!doctype\s+html|html|head|body)\b",
    re.IGNORECASE | re.DOTALL,
)
_TYPED = re.compile(
    r"\.(t?gz|t?bz2?|t?xz|tar|zip|tsv|sgml?|xml|txt|vec|bin|jsonl|ndjson|parquet)$", re.I
)
_PACKED = re.compile(r"\.(t?gz|t?bz2?|t?xz|tar|zip)$", re.I)
_GZIP = b"\x1f\x8b"


class _BrokeOffError(PolysumError):
    pass


def download(url: str, target: Path, sha256: str | None) -> None:
    part, about = (target.with_name(f".{name}-{target.name}") for name in ("begun", "about"))
    target.parent.mkdir(parents=True, exist_ok=True)
    label = host_and_file(url)
    try:
        served = _fetch_whole(url, part, about)
        if served["encoding"] in ("gzip", "x-gzip"):
            _decode(label, part, served["name"])
        elif served["encoding"] not in ("", "identity"):
            raise PolysumError(
                f"{label}: came in the encoding {served['encoding']}, which was not asked for. "
                "Download the file yourself, and give its path."
            )
        _check(label, part, sha256)
    except PolysumError as error:
        if not (isinstance(error, _BrokeOffError) and _known(about).get("condition")):
            part.unlink(missing_ok=True)
            about.unlink(missing_ok=True)
        raise
    if _telling([target.name, served["name"]]) not in ("", target.name):
        write_text(_name_file(target), served["name"])
    part.replace(target)
    about.unlink()


def typed_name(path: Path) -> str:
    """A name whose suffixes say what the file is. For a download, its server may have given it."""
    return _name_file(path).read_text("utf-8") if _name_file(path).is_file() else path.name


def _telling(names: Sequence[str]) -> str:
    """The first that says how the file is packed, or else what it holds."""
    return next((name for kind in (_PACKED, _TYPED) for name in names if kind.search(name)), "")


def _name_file(path: Path) -> Path:
    return path.with_name(f".name-{path.name}")


def verify(path: Path, sha256: str | None) -> None:
    """Check a file against its checksum, if it has one."""
    try:
        _compare(str(path), path, sha256)
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror}") from None


def _check(label: str, path: Path, sha256: str | None) -> None:
    with path.open("rb") as file:
        start = file.read(_CHUNK)
    if _HTML.match(start):
        raise PolysumError(
            f"{label}: gave an HTML page, not data. The address may have moved, or may "
            "need a login: download the file yourself, and give its path."
        )
    if not start:
        raise PolysumError(f"{label}: gave an empty file")
    _compare(label, path, sha256)


def _compare(name: str, path: Path, sha256: str | None) -> None:
    if sha256 is None:
        return
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != sha256.lower():
        raise PolysumError(f"{name}: has the wrong checksum: its sha256 is {found}, not {sha256}")


def _decode(label: str, path: Path, name: str) -> None:
    """Some servers declare a .gz file's own compression as an encoding, and that one stays."""
    try:
        with gzip.open(path) as decoded:
            if decoded.peek(2)[:2] == _GZIP or not name.lower().endswith("gz"):
                with replacing(path) as scratch, scratch.open("wb") as file:
                    shutil.copyfileobj(decoded, file)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise PolysumError(f"{label}: gave damaged gzip data: {error}") from None


def _known(about: Path) -> dict[str, Any]:
    return json.loads(about.read_bytes()) if about.exists() else {}


def _fetch_whole(url: str, part: Path, about: Path) -> dict[str, Any]:
    """Tries again for as long as each try gets further."""
    while True:
        before = _size(part)
        try:
            return _fetch(url, part, about)
        except _BrokeOffError:
            if _size(part) <= before or not _known(about).get("condition"):
                raise


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _fetch(url: str, part: Path, about: Path) -> dict[str, Any]:
    import requests  # Checking a local file need not wait for these.
    import urllib3

    from polysum.ingest import http

    label, known, headers = host_and_file(url), _known(about), {"Accept-Encoding": "identity"}
    start = _size(part) if known.get("condition") and _size(part) < (known["size"] or 0) else 0
    if start:
        headers |= {"Range": f"bytes={start}-"} | known["condition"]
    try:
        with (
            http.Client(LONGEST_WAIT) as client,
            client.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response,
        ):
            status = response.status_code
            if status in (206, 416) and start and not _goes_on(response, start, known):
                about.unlink()
                return _fetch(url, part, about)
            if status not in (200, 203) and not (status == 206 and start):
                kind = _BrokeOffError if status >= 500 or status in http.TEMPORARY else PolysumError
                raise kind(f"{label}: cannot be downloaded: the server answered {status}")
            if status != 206:
                start, known = 0, _described(url, response)
                part.unlink(missing_ok=True)
                write_text(about, json.dumps(known))
            _receive(label, response, part, known["size"] and known["size"] - start)
    except (requests.RequestException, ValueError) as error:
        raise _BrokeOffError(f"{label}: cannot be downloaded: {http.cause_of(error)}") from None
    except urllib3.exceptions.HTTPError as error:
        raise _BrokeOffError(f"{label}: the download broke off: {http.cause_of(error)}") from None
    return known


def _goes_on(response: "Response", start: int, known: dict[str, Any]) -> bool:
    """Whether this is the rest of the same version. Some servers pass over `If-Range`."""
    size, headers = known["size"], response.headers
    is_same = _validator(response) in ("", known["condition"]["If-Range"])
    return is_same and headers.get("Content-Range") == f"bytes {start}-{size - 1}/{size}"


def _validator(response: "Response") -> str:
    """What tells this version of the file from another. A weak ETag does not."""
    tag = response.headers.get("ETag", "W/")
    return response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag


def _described(url: str, response: "Response") -> dict[str, Any]:
    headers, size, disposition = response.headers, response.raw.length_remaining, Message()
    disposition["Content-Disposition"] = headers.get("Content-Disposition", "")
    addresses = [urlsplit(each) for each in (url, response.url)]
    names = [disposition.get_filename() or "", *(unquote(each.path) for each in addresses)]
    names += (value for each in addresses for _, value in parse_qsl(each.query))
    validator = _validator(response)
    return {
        "name": PurePath(_telling(names)).name,
        "encoding": headers.get("Content-Encoding", "").lower(),
        "size": size,
        # Without it, the rest could be of another version, so the download starts over.
        "condition": {"If-Range": validator} if size and validator else {},
    }


def _receive(label: str, response: "Response", part: Path, size: int | None) -> None:
    log.info("Downloading %s (%s)", label, f"{size / 1e6:,.1f} MB" if size else "size unknown")
    progress = Progress(label, size)
    with part.open("ab") as file:
        for chunk in response.raw.stream(_CHUNK, decode_content=False):
            file.write(chunk)
            progress.advance(len(chunk))
