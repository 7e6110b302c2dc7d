"""What the report and the briefing share: their templates' settings, and styles in common."""

import base64
import hashlib

import jinja2

from polysum import __version__
from polysum.core.counting import counted
from polysum.paths import ROOT

_SOURCES = ROOT / "workflow/report"


def templates_in(folder: str) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_SOURCES / folder),
        autoescape=jinja2.select_autoescape(["html", "atom"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"counted": counted, "figure": "{:,}".format, "sha256": _sha256}
    templates.globals["version"] = __version__
    return templates


def joined(*patterns: str) -> str:
    """Each pattern's files, in the order of their names."""
    paths = (path for pattern in patterns for path in sorted(_SOURCES.glob(pattern)))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def style_of(folder: str) -> str:
    return joined("shared/*.css", f"{folder}/*.css")


def _sha256(text: str) -> str:
    """The base64 SHA-256 of an inline style or script, for a content security policy."""
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
