"""Downloads that are whole and checked, or absent."""

import hashlib
import logging
import re
from collections.abc import Iterator
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.core.progress import Progress

log = logging.getLogger(__name__)

_CHUNK = 1 << 20
_TIMEOUT_SECONDS = 60
_HTML = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*+<(!doctype\s+html|html|head|body)\b",
    re.IGNORECASE | re.DOTALL,
)


def download(url: str, target: Path, sha256: str | None) -> None:
    with replacing(target) as scratch:
        with scratch.open("wb") as file:
            for chunk in _fetch(url):
                if not file.tell() and _HTML.match(chunk):
                    raise PolysumError(
                        f"{url}: gave an HTML page, not data. The address may have moved, or may "
                        "need a login: download the file yourself, and give its path."
                    )
                file.write(chunk)
        if not scratch.stat().st_size:
            raise PolysumError(f"{url}: gave an empty file")
        _compare(url, scratch, sha256)


def verify(path: Path, sha256: str | None) -> None:
    """Check a file against its checksum, if it has one."""
    try:
        _compare(str(path), path, sha256)
    except OSError as error:
        raise PolysumError(f"{path}: cannot be read: {error.strerror}") from None


def _compare(name: str, path: Path, sha256: str | None) -> None:
    if sha256 is None:
        return
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != sha256.lower():
        raise PolysumError(f"{name}: has the wrong checksum: its sha256 is {found}, not {sha256}")


def _fetch(url: str) -> Iterator[bytes]:
    import requests  # Checking a local file need not wait for these.
    import urllib3

    headers = {"Accept-Encoding": "identity"}
    try:
        with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
            if not response.ok:
                status = f"{response.status_code} {response.reason}"
                raise PolysumError(f"{url}: cannot be downloaded: the server answered {status}")
            size = response.raw.length_remaining
            log.info(
                "Downloading %s (%s)", url, f"{size / 1e6:,.1f} MB" if size else "size unknown"
            )
            progress = Progress(url, size) if size else None
            # Undecoded, since some servers declare a .gz file's own compression as an encoding.
            for chunk in response.raw.stream(_CHUNK, decode_content=False):
                yield chunk
                if progress:
                    progress.advance(len(chunk))
    except requests.RequestException as error:
        raise PolysumError(f"{url}: cannot be downloaded: {error}") from None
    except urllib3.exceptions.HTTPError as error:
        raise PolysumError(f"{url}: the download broke off: {error.args[0]}") from None
