"""How do two sentences relate: does one support, repeat, dispute or overtake the other?

Other packages ask only through the names below, so the tests behind them can be replaced.
"""

from polysum.analysis.relations.between_copies import Revision, are_versions, revisions
from polysum.analysis.relations.cross_lingual import CrossLingualMatches
from polysum.analysis.relations.in_event import Relations
from polysum.analysis.relations.judge import LIKELY, Chances, Judge
from polysum.analysis.relations.known import Known
from polysum.analysis.relations.statement import ROOT, Statement
from polysum.analysis.relations.verdicts import CheckedSentence, Checker

__all__ = [
    "LIKELY",
    "ROOT",
    "Chances",
    "CheckedSentence",
    "Checker",
    "CrossLingualMatches",
    "Judge",
    "Known",
    "Relations",
    "Revision",
    "Statement",
    "are_versions",
    "revisions",
]
