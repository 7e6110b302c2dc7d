"""The ways to choose sentences. A method is one module here, with a function `select`.

A plug-in imports what it needs from here.
"""

from polysum.core.task import Pick, Task
from polysum.methods.common.draft import Draft, in_source_order
from polysum.methods.common.interface import (
    Focused,
    MethodSettings,
    Trained,
    Trainer,
    Tuned,
    WithTranslations,
    WithVectors,
    method,
)

__all__ = [
    "Draft",
    "Focused",
    "MethodSettings",
    "Pick",
    "Task",
    "Trained",
    "Trainer",
    "Tuned",
    "WithTranslations",
    "WithVectors",
    "in_source_order",
    "method",
]
