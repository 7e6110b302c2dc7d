"""Real models, in this process and behind `transformers serve`. They are downloaded by name."""

import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

import polysum
from polysum.models.generator import Generator, GeneratorSettings, Reply, Request
from tests.places import DEMO

pytestmark = pytest.mark.slow

CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTION = Request("What is the capital of France? Answer in one sentence.", 40)
STORM = DEMO / "events/harbour-storm/en"


@pytest.fixture
def server(tmp_path):
    pytest.importorskip("fastapi", reason="needs envs/serving.txt")
    with closing(socket.create_server(("127.0.0.1", 0))) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", "--dtype", "float32"]
    command += ["--host", "127.0.0.1", "--port", str(port)]
    with (log := tmp_path / "server.log").open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        while not is_listening(port):
            assert process.poll() is None, log.read_text()
            time.sleep(0.5)
        process.endpoint = f"http://127.0.0.1:{port}/v1"
        yield process
    finally:
        process.kill()
        process.wait()


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def test_a_real_server_writes_and_a_rerun_needs_it_no_more(server):
    named = {"generator": CHAT, "endpoint": server.endpoint}
    generator = Generator(GeneratorSettings(**named))
    answer, cut = generator.replies([QUESTION, Request("Tell a long story.", 3)], "Asking")
    assert "Paris" in answer.text and not answer.is_cut and "cut off" in str(cut)

    summary = polysum.summarize(STORM, "en", 30, **named)
    written = [own for own in summary.sentences if own.written]
    assert written or summary.dropped, summary.notes
    assert 0 < len(str(summary).split()) <= 30
    sources = "".join(path.read_text("utf-8") for path in STORM.glob("*.txt"))
    assert all(own.whole and own.whole in sources for own in summary.sentences)

    server.kill()
    server.wait()
    assert polysum.summarize(STORM, "en", 30, **named) == summary
    assert "cannot be reached" in polysum.summarize(STORM, "en", 40, **named).notes[0]


def test_a_local_chat_model_answers_each_request_of_a_batch():
    pytest.importorskip("transformers")
    other = Request("Name the capital of Italy.", 40)
    requests = [QUESTION, other, Request("word " * 9000, 40), Request("Tell a long story.", 3)]
    france, italy, long, cut = Generator(GeneratorSettings(generator=CHAT)).replies(requests, "")
    assert isinstance(france, Reply) and "Paris" in france.text and "Rome" in italy.text
    assert "over its context of 8,192 tokens" in str(long) and "cut off" in str(cut)


def test_a_sequence_to_sequence_model_translates():
    pytest.importorskip("transformers")
    text = "The government has promised 85 million euros for the town."
    summary = polysum.summarize([text], "fr", generator="google/flan-t5-base", translate=True)
    [sentence] = summary.sentences
    assert "gouvernement" in sentence.text and "85 millions" in sentence.text
    assert (sentence.original, sentence.original_language) == (text, "en")
