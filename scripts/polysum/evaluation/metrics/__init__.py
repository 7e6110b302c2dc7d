"""The ways to score. A metric is one module here, with a function `measure`.

A plug-in imports what it needs from here.
"""

from polysum.evaluation.interface import Value, metric
from polysum.evaluation.items import Item

__all__ = ["Item", "Value", "metric"]
