"""The record of a system that writes: its models, prompts and decoding settings."""

import json
from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa

from polysum.core import tables
from polysum.core.settings import Settings
from polysum.methods import Judged, Written
from polysum.methods.generate.prompts import TRANSLATING, WRITING
from polysum.methods.generate.settings import Writing
from polysum.models.generator import Generator
from polysum.models.hub import NONE, is_none
from polysum.pipeline.stages import model_version

_KEY = b"polysum.generator"


def has_local_generator(settings: Settings | None) -> bool:
    return isinstance(settings, Writing) and not settings.endpoint


def entailment_of(settings: Settings | None) -> str:
    is_raw = isinstance(settings, Written) and not settings.check
    return settings.entailment if isinstance(settings, Judged) and not is_raw else NONE


def needs_extra(settings: Settings | None) -> bool:
    return has_local_generator(settings) or not is_none(entailment_of(settings))


def planned_record(settings: Settings | None) -> dict[str, object]:
    """For a job's `params`. A local model's style is not yet known, so all prompts count."""
    entailment = model_version(entailment_of(settings), "entailment model")
    if not isinstance(settings, Writing):
        return {"entailment": entailment}
    is_local = has_local_generator(settings)
    return {
        "model": model_version(settings.generator, "generator") if is_local else settings.generator,
        "prompt": settings.prompt or (WRITING if is_local else WRITING["chat"]),
        "translation_prompt": settings.translation_prompt
        or (TRANSLATING if is_local else TRANSLATING["chat"]),
        **settings.model_dump(include={"temperature", "max_tokens", "decoding", "check"}),
        "entailment": entailment,
    }


def schema_with_record(settings: Settings | None) -> pa.Schema:
    """The schema of a job's summaries. Its metadata records the models and prompts in use."""
    if not isinstance(settings, Writing):
        return tables.SUMMARIES
    style = Generator(settings).backend.style
    record = planned_record(settings) | {
        "prompt": settings.prompt or WRITING[style],
        "translation_prompt": settings.translation_prompt or TRANSLATING[style],
    }
    return tables.SUMMARIES.with_metadata(tables.SUMMARIES.metadata | {_KEY: json.dumps(record)})


def stored_record(path: Path) -> Mapping[str, object]:
    return json.loads(tables.open_table(path, tables.SUMMARIES).schema_arrow.metadata[_KEY])
