"""From a config's `select` to a method: a module of `methods`, or a researcher's plug-in."""

import pkgutil
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from polysum import methods
from polysum.core.errors import PolysumError, unknown
from polysum.core.plugins import installed, load_plugin
from polysum.core.summary import Summary
from polysum.core.task import Task
from polysum.methods.common.interface import Method, MethodSettings, Trained, Written

ENTRY_POINTS = "polysum.methods"


def built_in() -> list[str]:
    return [each.name for each in pkgutil.iter_modules(methods.__path__) if each.name != "common"]


@cache
def find_method(name: str) -> Method:
    """`name` is built in, an entry point, `package.module:function` or `file.py[:function]`."""
    if name in built_in():
        return _declared(import_module(f"{methods.__name__}.{name}").select, name)
    if not (plugin := load_plugin(name, ENTRY_POINTS, "select")):
        raise PolysumError(unknown("method", name, [*built_in(), *installed(ENTRY_POINTS)]))
    found = _declared(plugin.found, name)
    return replace(found, plugin=name, files=(*found.files, *plugin.code), from_text=_from_text)


def _from_text(text: str, task: Task, settings: Written) -> Summary:
    # Methods that only quote need not wait for these.
    from polysum.analysis.relations import Judge
    from polysum.methods.common.written import checked_summary, split_reply, unchecked_summary
    from polysum.models.entailment import entailment_model

    sentences = split_reply(text, task.event.language)
    if not (settings.check and task.event.articles):
        return unchecked_summary(sentences, task)
    judge = Judge(entailment_model(settings.entailment))
    return checked_summary(sentences, task, judge, find_method("coverage"))


def _declared(found: Any, name: str) -> Method:
    found = found if isinstance(found, Method) else Method(found)
    if not (isinstance(found.settings, type) and issubclass(found.settings, MethodSettings)):
        raise PolysumError(f"{name}: its second argument must be a `MethodSettings`.")
    if issubclass(found.settings, Trained) != bool(found.trainer):
        raise PolysumError(f"{name}: settings that are `Trained` and a `trainer` go together.")
    return found
