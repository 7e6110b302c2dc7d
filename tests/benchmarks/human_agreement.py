"""Spearman correlation between each metric and the 2011 human grades, over systems' means."""

import pandas as pd

from polysum.evaluation.scorer import Scorer
from tests.evaluation import multiling2011

RECALLS = ["rouge1_recall", "rouge2_recall", "rougeSU4_recall"]
VARIANTS = {
    "": {},
    ", perl": {"tokens": "perl", "metrics": RECALLS},
    ", multiling2011": {"graphs": "multiling2011", "metrics": ["memog"]},
    ", multiling2015": {"graphs": "multiling2015", "metrics": ["npower"]},
}


def mean_scores():
    rows = {}
    for language, event, references, summaries in multiling2011.events():
        scorers = {label: Scorer(references, **settings) for label, settings in VARIANTS.items()}
        for system, text in summaries.items():
            rows[language, system, event] = {
                metric + label: value
                for label, scorer in scorers.items()
                for metric, value in scorer.score(text).items()
            }
    return pd.DataFrame.from_dict(rows, orient="index").groupby(level=[0, 1]).mean()


def correlations(scores, grade):
    """A column a language. Each summary's graders are averaged first, as their number varies."""
    columns = {}
    for language in multiling2011.LANGUAGES:
        by_summary = multiling2011.human_grades(language).groupby(["Peer", "Topic"])[grade].mean()
        # Rounded so that equal means tie, whatever order they were summed in.
        by_system = by_summary.groupby("Peer").mean().round(9)
        columns[language] = scores.loc[language].corrwith(by_system, method="spearman")
    return pd.DataFrame(columns)


def main():
    scores = mean_scores()
    table = correlations(scores, "Grade")
    table["mean"] = table.mean(axis=1)
    table["no topline"] = correlations(scores.drop("ID10", level=1), "Grade").mean(axis=1)
    table["length-aware"] = correlations(scores, "LengthAwareGrade").mean(axis=1)
    print("systems:", scores.groupby(level=0).size().to_dict())
    print(table.to_string(float_format="%.2f"))


if __name__ == "__main__":
    main()
