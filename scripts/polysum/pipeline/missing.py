"""The systems that had too few events to learn from. A run can score the others without them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from polysum.core import tables
from polysum.core.errors import PolysumError, TooFewEventsError
from polysum.core.files import Files, replacing

_KEY, _FILE = b"polysum.missing", "missing.txt"


@contextmanager
def noted_in_table(path: Path) -> Iterator[None]:
    """If the block has too few events, the tuning table is empty and holds the reason."""
    try:
        yield
    except TooFewEventsError as error:
        schema = tables.tuning_schema([])
        tables.write_rows(path, schema.with_metadata(schema.metadata | {_KEY: str(error)}), [])


@contextmanager
def noted_in_folder(path: Path) -> Iterator[None]:
    """If the block has too few events, the folder of folds holds only the reason."""
    try:
        yield
    except TooFewEventsError as error:
        with replacing(path) as scratch:
            scratch.mkdir()
            (scratch / _FILE).write_text(str(error), encoding="utf-8")


def missing_systems(files: Files) -> dict[str, str]:
    """The reason for each system whose `tuning` or `folds` holds one."""
    notes = {folder.name: folder / _FILE for folder in files.get("folds", [])}
    found = {name: note.read_text("utf-8") for name, note in notes.items() if note.exists()}
    for path in files.get("tuning", []):
        about = tables.open_table(path, tables.tuning_schema([])).schema_arrow.metadata
        if _KEY in about:
            found[path.stem] = about[_KEY].decode()
    return found


def refuse(missing: Mapping[str, str], advice: Sequence[str] = ()) -> None:
    if missing:
        reasons = [f"The system {name!r} cannot run. {why}" for name, why in missing.items()]
        raise PolysumError("\n".join([*reasons, *advice]))
