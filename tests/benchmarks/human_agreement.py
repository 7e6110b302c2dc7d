"""Runs `polysum correlate` on each set of people's grades, and rewrites docs/agreement.tsv.

It prints the table of docs/results.md. Arguments narrow the run to some sets and metrics, as in
`summeval,qags rouge2_f,faithfulness`, and the file's other rows then stay.
"""

import io
import sys
from contextlib import redirect_stdout

import pandas as pd

from polysum.cli.main import main as polysum
from tests.places import ROOT, SHARED

FILE, KEYS = ROOT / "docs/agreement.tsv", ["set", "language", "grade", "metric"]
OF_REFERENCES = ["rouge1_f", "rouge2_recall", "rouge2_f", "rougeL_f", "npower", "chrf", "bertscore"]
OF_SOURCES = ["faithfulness", "extractiveness"]
EVERY = [*OF_REFERENCES, *OF_SOURCES, "redundancy"]
# The authors of BASSE's references are left out, like the topline ID10, which read MultiLing's.
AUTHORS = "human-ann1,human-ann2,human-ann3"
SETS = {
    "multiling2011": (EVERY, "--grades grade --without ID10"),
    "multi-summeval": (OF_REFERENCES, ""),
    "summeval": (EVERY, "--grades relevance,consistency"),
    "realsumm": (OF_REFERENCES, ""),
    "basse-es": (EVERY, f"--grades relevance,consistency --without {AUTHORS}"),
    "qags": (OF_SOURCES, ""),
}
SHOWN = {
    "rouge1_f": "R-1 F",
    "rouge2_recall": "R-2 R",
    "npower": "NPowER",
    "chrf": "chrF",
    "bertscore_f": "BERTScore F",
    "faithfulness": "Faithful",
    "extractiveness": "Extractive",
    "(length)": "Length",
}


def correlated(name, metrics):
    path = name if name == "multiling2011" else f"judgments/{name}.jsonl"
    words = [*SETS[name][1].split(), "--metrics", ",".join(metrics), "--format", "tsv"]
    with redirect_stdout(io.StringIO()) as printed:
        assert polysum(["correlate", str(SHARED / "data" / path), *words]) == 0
    found = pd.read_csv(io.StringIO(printed.getvalue()), sep="\t")
    return found.drop(columns="signature").assign(set=name)


def show(table):
    """The summary level, or the pooled one where events have under three summaries each."""
    print(f"| Set | Language | Grade | {' | '.join(SHOWN.values())} | ± |")
    print(f"|---|---|---|{'--:|' * (len(SHOWN) + 1)}")
    for name in SETS:
        own = table[
            (table["set"] == name) & table["metric"].isin(SHOWN) & table["grade"].ne("focus")
        ]
        for (language, grade), rows in own.set_index("metric").groupby(["language", "grade"]):
            level = "pooled" if rows["system"].isna().all() else "summary"
            cells = {metric: f"{value:.2f}" for metric, value in rows[level].items()}
            cells[rows[level].idxmax()] = f"**{cells[rows[level].idxmax()]}**"
            margin = (rows[f"{level}_high"] - rows[f"{level}_low"]).median() / 2
            shown = [name, language, grade, *(cells.get(n, "") for n in SHOWN), f"{margin:.2f}"]
            print(f"| {' | '.join(shown)} |")


def main(names="", metrics=""):
    table = pd.read_csv(FILE, sep="\t")
    for name in names.split(",") if names else SETS:
        if asked := [own for own in SETS[name][0] if not metrics or own in metrics.split(",")]:
            table = pd.concat([table, correlated(name, asked)]).drop_duplicates(KEYS, keep="last")
            table.sort_values(KEYS).to_csv(FILE, sep="\t", index=False, float_format="%.3f")
    show(table)


if __name__ == "__main__":
    main(*sys.argv[1:])
