"""A config as editors save it and people type it gives the clean settings, or names the cause."""

import pytest
from snakemake.common.configfile import load_configfile
from snakemake.exceptions import WorkflowError

from polysum.core.errors import PolysumError
from polysum.pipeline.config import read_config

CLEAN = """\
events: mes-événements
words: 100
languages: [en, fr]
deterministic: true
systems:
  first:
    select: lead
"""
SAME = {
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "blank lines and comments": "---\n" + CLEAN.replace("\n", " # à voir\n\n"),
    "deeper indents": CLEAN.replace("  ", "    "),
    "quoted values": CLEAN.replace("100", '"100"').replace("true", "'true'"),
    "a decimal point": CLEAN.replace("100", "100.0"),
    "yes": CLEAN.replace("true", "Yes"),
    "no brackets": CLEAN.replace("[en, fr]", "EN, French"),
}
REFUSED = {
    "tabs": (CLEAN.replace("  ", "\t"), "tab indentation"),
    "empty": ("", "keys at top level"),
    "no value": (CLEAN.replace(" 100", ""), "config words: has no value"),
    "a capital": (CLEAN.replace("words", "Words"), "Did you mean 'words'"),
    "a unit": (CLEAN.replace("100", "100 words"), "config words: '100 words'"),
    "thousands": (CLEAN.replace("100", "1,000"), "config words: '1,000'"),
    "a lost indent": (CLEAN.replace("    select", "select"), "unknown key 'select'"),
}


def read(tmp_path, text):
    (tmp_path / "config.yaml").write_bytes(text.encode())
    return read_config(load_configfile(tmp_path / "config.yaml"))


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_the_settings_are_the_same(tmp_path, text):
    clean = read(tmp_path, CLEAN)
    assert (clean.events[0].path, clean.words) == ("mes-événements", 100)
    assert read(tmp_path, text) == clean


@pytest.mark.parametrize(("text", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_cause(tmp_path, text, cause):
    with pytest.raises((PolysumError, WorkflowError), match=cause):
        read(tmp_path, text)
