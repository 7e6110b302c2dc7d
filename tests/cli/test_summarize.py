import json
import os
import subprocess
import sys
from dataclasses import replace
from unittest.mock import Mock

from polysum.cli.main import main
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tests.methods.coverage.stories import FLOOD
from tests.places import DEMO

STORM = DEMO / "events/harbour-storm/en"
HEAVY = ["tensorflow", "snakemake", "nltk", "pandas", "sklearn", "scipy"]


def run(capsys, *words, status=0):
    assert main(["summarize", "--language", "en", *map(str, words)]) == status
    return capsys.readouterr()


def process(*words, text="", hash_seed="0"):
    """The command's output, and then the heavy modules that it loaded."""
    script = f"import sys, polysum.cli.main as m; m.main(); print(sys.modules.keys() & {HEAVY})"
    return subprocess.run(
        [sys.executable, "-c", script, "summarize", "--language", "en", *words],
        input=text,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    ).stdout.splitlines()


def test_json_has_the_same_sentences_and_each_is_in_its_source(capsys):
    lines = run(capsys, STORM, "--words", 80).out.splitlines()
    sentences = json.loads(run(capsys, STORM, "--words", 80, "--json").out)["sentences"]
    assert 70 <= len(" ".join(lines).split()) <= 80
    assert [sentence["text"] for sentence in sentences] == lines
    for sentence in sentences:
        source = (STORM / f"{sentence['article']}.txt").read_text(encoding="utf-8")
        assert sentence["text"] in " ".join(source.split())


def test_citations_support_and_cuts(capsys, tmp_path):
    fell = "The old bridge of Kell (a work of the year 1820) fell into the river on Tuesday."
    texts = {
        "wire": f"Bridge falls\n2024-03-05 21:40 GMT\n\n{fell}",
        "blog": "The old bridge of Kell fell into the swollen river on Tuesday, just after noon.",
        "post": "The old bridge of Kell never fell into the river on Tuesday, whatever you heard.",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(text)
    short = "The old bridge of Kell […] fell into the river on Tuesday."
    words = tmp_path, "--words", 12, "--trim"
    assert run(capsys, *words, "--cite").out == f"{short} [wire, 2024-03-05 21:40 UTC]\n"
    [found] = json.loads(run(capsys, *words, "--json").out)["sentences"]
    assert (found["text"], found["whole"], found["time"]) == (short, fell, "21:40:00+00:00")
    assert found["supported_by"] == ["blog"]


def test_a_query_and_known_files(capsys):
    assert run(capsys, STORM, "--words", 40, "--query", "ferries").out.startswith("Ferries")
    cited = run(capsys, STORM, "--cite", "--known", *sorted(STORM.glob("[123]*"))).out
    assert {line.rpartition("[")[2] for line in cited.splitlines()} == {"4-rebuilding, 2025-03-10]"}


def test_it_loads_nothing_heavy_and_ignores_the_hash_seed():
    first = process(STORM, hash_seed="1")
    assert first[-1] == "set()"
    assert process(STORM, hash_seed="2") == first


def test_standard_input_is_one_article():
    lines = process("--words", "18", text=FLOOD[0].replace("\n    ", " "))
    assert lines[:-1] == FLOOD[0].split("\n")[:1]


def test_a_budget_that_no_sentence_fits_gives_a_warning_and_no_text(capsys):
    out, err = run(capsys, STORM, "--words", 1)
    assert out == ""
    assert "no sentence fits the budget of 1 words" in err


def test_other_weights_and_encodings_are_used(capsys, tmp_path):
    (tmp_path / "a.txt").write_text(FLOOD[0].replace("\n    ", " "), encoding="utf-16-le")
    model = load_weights(DEFAULT_WEIGHTS)
    late = replace(model, coefficients={**model.coefficients, "words_before": 5})
    late.save(tmp_path / "late.json")
    words = tmp_path / "a.txt", "--words", 32, "--weights", tmp_path / "late.json"
    assert "--encoding" in run(capsys, *words, status=1).err
    assert "A bakery" in run(capsys, *words, "--encoding", "utf-16-le").out
    assert "A bakery" not in run(capsys, *words[:3], "--encoding", "utf-16-le").out


def test_a_reader_that_has_left_causes_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    script = "import sys, polysum.cli.main as m; sys.exit(m.main())"
    words = [sys.executable, "-c", script, "summarize", "--language", "en", STORM]
    with os.fdopen(writer) as pipe:
        done = subprocess.run(words, stdout=pipe, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "")


def test_an_interrupt_causes_no_traceback(capsys, monkeypatch):
    monkeypatch.setattr("polysum.api.summarize", Mock(side_effect=KeyboardInterrupt))
    assert run(capsys, STORM, status=130) == ("", "")
