"""Where a briefing is written. An output never replaces an input."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from polysum.briefing.formats import Briefing, format_for, names_a_format, render
from polysum.briefing.mail import Envelope
from polysum.briefing.sightings import DAY
from polysum.briefing.state import State
from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes, write_text
from polysum.ingest.fetching import is_address
from polysum.ingest.filenames import walk
from polysum.ingest.files import is_briefing
from polysum.ingest.walker import Source

# A file holds the editions of this many days below the new one.
DAYS_SHOWN = {"html": 7, "markdown": 7, "atom": 30}
_STANDARD = Path("-")

Outputs = str | Path | Iterable[str | Path] | None


@dataclass(frozen=True)
class Output:
    path: Path
    format: str
    envelope: Envelope | None = None

    @property
    def is_stream(self) -> bool:
        """It is standard output, a pipe or a device, and so is not replaced."""
        is_standard = self.path in (_STANDARD, Path("/dev/stdout"))
        return is_standard or (self.path.exists() and not self.path.is_file())

    def write(self, briefing: Briefing, state: State | None = None) -> None:
        """With a `state`, a file also gets its recent editions."""
        earlier = []
        if state and not self.is_stream and (days := DAYS_SHOWN.get(self.format)):
            recent = state.editions(since=briefing.made.timestamp() - days * DAY)
            earlier = [own for own in recent if own.edition != briefing.edition]
        text = render(briefing, self.format, earlier, self.envelope)
        try:
            if self.path == _STANDARD:
                sys.stdout.write(text)
                sys.stdout.flush()
            elif self.is_stream:
                self.path.write_text(text, encoding="utf-8")
            else:
                write_text(self.path.resolve(), text)
        except OSError as error:
            if self.path == _STANDARD or isinstance(error, BrokenPipeError):
                raise
            raise PolysumError(f"{self.path}: cannot be written: {error.strerror}") from None


def outputs_of(
    output: Outputs, format: str | None, envelope: Envelope | None = None
) -> list[Output]:
    """`format` overrules the suffix of a single output. Of several, it is for those with none."""
    format_for(format, None)
    given = [output] if isinstance(output, str | Path) else output or []
    paths = [Path(path).expanduser() for path in given if path]
    named = {path: format_for(None, path) for path in paths if paths[1:] and names_a_format(path)}
    return [Output(path, named.get(path) or format_for(format, path), envelope) for path in paths]


def outputs_again(
    output: Outputs, format: str | None, envelope: Envelope, state: Path
) -> list[Output]:
    """A kept edition does not record its sources, so it may replace only an earlier briefing."""
    outputs = outputs_of(output, format, envelope)
    own_files(outputs, state, [])
    for path in (own.path for own in outputs if not own.is_stream and _holds_other_text(own.path)):
        raise PolysumError(f"{path}: exists, and is no briefing. Remove it, or name another file.")
    return outputs


def own_files(
    outputs: Sequence[Output], state: Path | None, sources: Sequence[Source]
) -> list[Path]:
    """The files that a run writes, which it must not read. One that is a source is refused."""
    paths = [Path(own).expanduser() for own in sources if not is_address(own)]
    named = {_real(Path("/dev/stdin") if path == _STANDARD else path) for path in paths}
    targets = [own.path for own in outputs if own.path != _STANDARD]
    written = [*targets, *filter(None, [state])]
    for path in written:
        if path.is_dir():
            raise PolysumError(f"{path}: is a folder. Name a file to write.")
        if _real(path) in named or list(map(_real, written)).count(_real(path)) > 1:
            raise PolysumError(f"{path}: is named twice among the sources, output and state.")
    foreign = {_real(path): path for path in targets if _holds_other_text(path)}
    for file in _files_in(paths) if foreign else ():
        if path_given := foreign.get(_real(file)):
            raise PolysumError(f"{path_given}: is one of the sources. Name another file to write.")
    return [*written, *(path.with_name(f"{path.name}-journal") for path in written)]


def _holds_other_text(path: Path) -> bool:
    """Whether it is a file with anything but an earlier briefing in it."""
    start = read_bytes(path, 1000) if path.is_file() else b""
    return bool(start) and not is_briefing(start.decode(errors="replace"))


def _files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for folder in filter(Path.is_dir, paths):
        yield from (folder.joinpath(*parts) for parts in walk(folder, on_error=lambda *_: None))


def _real(path: Path) -> str:
    return os.path.realpath(path)
