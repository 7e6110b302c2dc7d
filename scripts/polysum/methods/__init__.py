"""The ways to summarize. A method is one module here, with a function `select`.

A plug-in imports what it needs from here.
"""

from polysum.core.records import Citation
from polysum.core.summary import CitedSentence, Pick, Summary
from polysum.core.task import Task
from polysum.methods.common.draft import Draft, in_source_order
from polysum.methods.common.interface import (
    CrossLingual,
    Focused,
    Judged,
    MethodSettings,
    Trained,
    Trainer,
    Tuned,
    WithTranslations,
    WithVectors,
    Written,
    method,
)

__all__ = [
    "Citation",
    "CitedSentence",
    "CrossLingual",
    "Draft",
    "Focused",
    "Judged",
    "MethodSettings",
    "Pick",
    "Summary",
    "Task",
    "Trained",
    "Trainer",
    "Tuned",
    "WithTranslations",
    "WithVectors",
    "Written",
    "in_source_order",
    "method",
]
