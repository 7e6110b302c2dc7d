"""How do two sentences relate: does one support, repeat, dispute or overtake the other?

Other packages ask only through the names below, so the tests behind them can be replaced.
"""

from polysum.analysis.relations.between_copies import Revision, revisions
from polysum.analysis.relations.cross_lingual import CrossLingualMatches
from polysum.analysis.relations.in_event import Relations

__all__ = ["CrossLingualMatches", "Relations", "Revision", "revisions"]
