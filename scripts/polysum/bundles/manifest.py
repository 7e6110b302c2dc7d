"""The layout of a bundle, and `bundle.json`, which says what its run depended on."""

import hashlib
import json
import platform
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from polysum import __version__
from polysum.core.errors import PolysumError
from polysum.core.files import FORMAT_VERSION, check_format
from polysum.core.settings import Seed, Settings, checked, matching
from polysum.core.versions import installed_version

MANIFEST, CONFIG, REQUIREMENTS = "bundle.json", "config.yaml", "requirements.txt"
# The run's own files, its Parquet tables by kind, and the files that its config names.
PUBLISHED, TABLES, INPUTS = "published", "tables", "inputs"
InputName = Annotated[
    str, matching(rf"(?s){INPUTS}(/(?!\.\.(/|$))[^/\\]+)+", f"a path under `{INPUTS}`")
]


class Input(Settings):
    sha256: str
    size: int
    # For a download, its name and host. The address may hold a password.
    origin: str = ""


class Model(Settings):
    # `name@commit`, or for a folder its name and a hash of its listing.
    identity: str
    is_on_hub: bool


class Manifest(Settings):
    format: int = FORMAT_VERSION
    # Of polysum, Python and the libraries that decide results.
    versions: dict[str, str]
    # By the config key that names each.
    models: dict[str, Model]
    inputs: dict[InputName, Input] = Field({})
    # Not yet checked, since checking would load any plug-in that it names.
    scoring: dict[str, Any]
    seed: Seed


def read_manifest(content: bytes, label: object) -> Manifest:
    try:
        given = json.loads(content)
        check_format(Path(str(label)), int(given["format"]))
    except (ValueError, KeyError, TypeError) as error:
        raise PolysumError(f"{label}: its {MANIFEST} is damaged: {error!r}") from None
    return checked(Manifest, given, prefix=f"{label}: {MANIFEST}")


def versions_of(names: Iterable[str]) -> dict[str, str]:
    """A distribution that is not installed is left out."""
    own = {"polysum": __version__, "python": platform.python_version()}
    found = {name: own.get(name) or installed_version(name) for name in names if name}
    return {name: version for name, version in found.items() if version}


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
