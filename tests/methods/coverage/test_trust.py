"""Summaries must not mislead: stale figures, lost denials, junk and wrong openings.

A summary holds all of `has` and none of `lacks`, and its first line holds `first`. A list in
`first`, or an inner list in `has`, means any one of its texts.
"""

from pathlib import Path

import pytest
import yaml

import polysum

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}-{kind}")
    for path in sorted((Path(__file__).parent / "trust").glob("*.yaml"))
    for kind, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
]


def holds(text, wanted):
    return any(one in text for one in ([wanted] if isinstance(wanted, str) else wanted))


@pytest.mark.parametrize(("language", "case"), CASES)
def test_summary_does_not_mislead(language, case):
    summary = str(polysum.summarize(case["articles"], language, case["words"]))
    for wanted in case.get("has", []):
        assert holds(summary, wanted), summary
    for unwanted in case.get("lacks", []):
        assert unwanted not in summary, summary
    if "first" in case:
        assert holds(summary.partition("\n")[0], case["first"]), summary
