"""The selectors, by the names that a config gives them."""

from polysum.selection import centroid, coverage, lead, lexrank, oracle, random, similarity
from polysum.task import Selector

SELECTORS: dict[str, Selector] = {
    "centroid": centroid.select,
    "coverage": coverage.select,
    "lead": lead.select,
    "lexrank": lexrank.select,
    "oracle": oracle.select,
    "pool": similarity.pool,
    "random": random.select,
    "serial": similarity.serial,
}
