"""The names of a system's variants. `mlie@width=0.3@seed=1` is one run at one point of a grid."""

import re
from collections.abc import Mapping

_SEEDED = re.compile(r"(.+)@seed=([0-9]+)")
_SETTING = re.compile(r"@([\w.]+)=([^@]+)")


def variant_name(system: str, point: Mapping[str, object]) -> str:
    return system + "".join(f"@{axis}={_shown(value)}" for axis, value in point.items())


def _shown(value: object) -> str:
    text = "+".join(map(str, value)) if isinstance(value, list) else str(value)
    return re.sub(r"[^\w.+-]+", "_", text).strip("_") or "none"


def split_seed(name: str) -> tuple[str, int | None]:
    """The name under which a run is ranked, and its seed if it is one of several."""
    found = _SEEDED.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, None)


def split_point(name: str) -> tuple[str, dict[str, str]]:
    """The system, and the value on each axis of its grid."""
    ranked = split_seed(name)[0]
    return _SETTING.sub("", ranked), dict(_SETTING.findall(ranked))
