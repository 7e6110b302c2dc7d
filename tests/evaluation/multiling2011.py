"""The 2011 submissions, references and published results, read as the organisers read them."""

import re

import pandas as pd

from tests.places import SHARED

DATA = SHARED / "data/multiling2011"
PUBLISHED = DATA / "PublishedEvaluation"
LANGUAGES = ("Arabic", "Czech", "English", "French", "Greek", "Hebrew", "Hindi")

# The events behind "Eval 1" to "Eval 10" in ROUGE's output.
_EVALS = [f"M00{number}" for number in (2, 3, 1, 0, 7, 5, 4, 6, 8, 9)]
_RECALL = re.compile(r"(ID\d+) ROUGE-(\w+) Eval (\d+)\.\w+ R:([\d.]+)")


def _text(path):
    return path.read_bytes().decode(errors="replace")


def events():
    """Each language and event, with its references and its summaries by system."""
    for language in LANGUAGES:
        for event in sorted(_EVALS):
            references = sorted(DATA.glob(f"Model Summaries/{language}/{event}.*"))
            submitted = sorted(DATA.glob(f"correctedSubmissions/*/{language}/{event}"))
            summaries = {path.parts[-3]: _text(path) for path in submitted}
            yield language, event, [_text(path) for path in references], summaries


def published_recalls(language):
    path = PUBLISHED / f"AutomaticEvaluation/ROUGE/Detailed/{language.lower()}Detailed.txt"
    for system, family, number, recall in _RECALL.findall(_text(path)):
        yield system, _EVALS[int(number) - 1], f"rouge{family}_recall", float(recall)


def published_memog(language):
    path = PUBLISHED / f"AutomaticEvaluation/AutoSummENG/Detailed/{language.lower()}Detailed.csv"
    for event, system, _, value in pd.read_csv(path, sep=r"\s+").to_numpy():
        yield system, event, "memog", value


def human_grades(language):
    return pd.read_csv(PUBLISHED / f"HumanEvaluation/{language.lower()}Grades.csv", sep="\t")
