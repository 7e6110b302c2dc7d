"""The language that a user names."""

from polysum.core.errors import PolysumError
from polysum.text.languages import language_code


def known_language(name: str, label: object) -> str:
    if isinstance(name, str) and (code := language_code(name)):
        return code
    raise PolysumError(
        f"{label}: unknown language {name!r}. Use an ISO 639 code or an English name, "
        "such as el or Greek."
    )
