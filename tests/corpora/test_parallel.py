import gzip

import pytest

from polysum.core.errors import PolysumError
from polysum.core.settings import Source
from polysum.corpora.parallel import read_parallel
from tests.corpora.forms import tar


def sides(folder, english, french):
    path = folder / "pair.tgz"
    path.write_bytes(gzip.compress(tar({"c.en": english.encode(), "c.fr": french.encode()})))
    return {language: Source(path=str(path), member=f"c.{language}") for language in ("en", "fr")}


def test_lines_stay_aligned_past_a_bare_cr_and_a_blank(tmp_path):
    corpus = sides(tmp_path, "One\rtwo.\nLost.\nThree.\nFour.", "Un deux.\r\n\nTrois.\nQuatre.\n")
    assert read_parallel(corpus, 2) == {"en": ["One\rtwo.", "Three."], "fr": ["Un deux.", "Trois."]}


def test_two_columns_of_one_file(tmp_path):
    path = tmp_path / "pair.tsv"
    path.write_text('"Yes\tOui\nAlone\nNo\tNon\n')
    corpus = {"en": Source(path=str(path)), "fr": Source(path=str(path), column=2)}
    assert read_parallel(corpus, 9) == {"en": ['"Yes', "No"], "fr": ["Oui", "Non"]}


def test_different_lengths_are_refused_even_past_the_limit(tmp_path):
    with pytest.raises(PolysumError, match=r"\(en\) has 3 lines, .*\(fr\) has 2 lines"):
        read_parallel(sides(tmp_path, "a\nb\nc\n", "a\nb\n"), 1)


def test_no_aligned_text_is_refused(tmp_path):
    with pytest.raises(PolysumError, match=r"pair\.tgz.*no line has text"):
        read_parallel(sides(tmp_path, "a\n", "\n"), 1)
