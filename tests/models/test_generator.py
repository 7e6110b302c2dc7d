"""A generator behind a server: what is sent, what is cached, and each way to fail."""

import json
import threading
import time

import pytest

from polysum.core.task import Budget
from polysum.models.generator import (
    Generator,
    GeneratorError,
    GeneratorSettings,
    Reply,
    Request,
    endpoint,
)
from tests.ingest.serving import Answer, serving, trickle
from tests.models.generating import PATH, completion, generating

KEY = "sk-0123456789abcdef"


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POLYSUM_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("POLYSUM_API_KEY", raising=False)
    monkeypatch.setattr(endpoint, "LONGEST_WAIT", 0)


def ask(server, *prompts, budget=None, **settings):
    generator = Generator(GeneratorSettings(**server.named | settings))
    return generator.replies([Request(own, 50, budget) for own in prompts or ["Hello"]], "Asking")


def test_a_request_is_sent_once_until_it_changes():
    with generating(str.upper) as server:
        assert ask(server, "a", "b", "a") == [Reply("A"), Reply("B"), Reply("A")]
        assert ask(server, "b", "a") == [Reply("B"), Reply("A")] and len(server.asked) == 2
        ask(server, "a", decoding={"top_p": 0.5, "temperature": None})
        ask(server, "a", generator="other")
    assert len(server.asked) == 4
    message = {"role": "user", "content": "a"}
    expected = {"model": "mock", "messages": [message], "max_tokens": 50, "stream": False}
    assert json.loads(server.asked[2].body) == expected | {"top_p": 0.5}


def test_a_few_requests_run_at_a_time():
    running, counts, together = set(), [], threading.Barrier(3, timeout=20)

    def reply(prompt):
        running.add(prompt)
        together.wait()
        counts.append(len(running))
        time.sleep(0.02)
        running.remove(prompt)
        return prompt

    with generating(reply) as server:
        assert ask(server, *"abcdef", at_once=3) == [*map(Reply, "abcdef")]
    assert max(counts) == 3


def test_no_other_key_is_sent(tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login ann password hush\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("OPENAI_API_KEY", "hush")
    with serving({}) as proxy, generating("Hi") as server:
        monkeypatch.setenv("http_proxy", proxy.address)
        monkeypatch.setenv("no_proxy", "")
        assert ask(server) == [Reply("Hi")]
    assert "Authorization" not in server.asked[0].headers and not proxy.asked


@pytest.mark.parametrize("status", [200, 400, 401])
def test_the_key_is_sent_and_never_stored_or_shown(tmp_path, monkeypatch, status):
    monkeypatch.setenv("POLYSUM_API_KEY", KEY)
    refusal = Answer(json.dumps({"error": {"message": f"Bad: {KEY}"}}).encode(), status)
    with generating(f"You sent {KEY}" if status == 200 else refusal) as server:
        assert KEY not in repr(ask(server))
    assert server.asked[0].headers["Authorization"] == f"Bearer {KEY}"
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*.db"))


def test_a_stand_in_for_a_key_leaves_the_reply_alone(monkeypatch):
    monkeypatch.setenv("POLYSUM_API_KEY", "none")
    with generating("There were none.") as server:
        assert ask(server) == [Reply("There were none.")]


def test_a_redirect_is_not_followed():
    with generating("Hi") as other:
        moved = Answer(status=307, headers={"Location": other.address + PATH})
        with generating(moved) as server:
            assert "a redirect, which is not followed" in str(ask(server)[0])
    assert not other.asked


def test_a_busy_server_is_tried_again_a_few_times():
    with generating([Answer(status=429), Answer(status=503), completion("Hi")]) as server:
        assert ask(server) == [Reply("Hi")]
    with generating(Answer(status=503)) as server:
        replies = ask(server, *"abcdefgh", at_once=1)
    assert {str(own) for own in replies} == {"127.0.0.1: answered 503."}
    assert 1 < len(server.asked) < 8


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (completion(""), "mock: its reply is empty."),
        (completion(None), "mock: its reply is empty."),
        (completion("<think>Well"), "mock: its reply is empty."),
        (completion("It was", "length"), "mock: its reply was cut off. `max_tokens` was 50."),
        (Answer(b"<html>"), "127.0.0.1: its answer is no chat completion."),
        (Answer(b'{"choices": []}'), "127.0.0.1: its answer is no chat completion."),
        (Answer(b'{"detail": "Too long"}', 400), "127.0.0.1: answered 400 (Too long)."),
        (Answer(status=401), "127.0.0.1: answered 401, and wants a key in $POLYSUM_API_KEY."),
    ],
)
def test_a_fault_has_its_cause_and_is_not_cached(answer, message):
    with generating([answer, completion("Hi")]) as server:
        [fault] = ask(server)
        assert isinstance(fault, GeneratorError) and str(fault) == message
        assert ask(server) == [Reply("Hi")]


def test_a_reply_that_never_ends_is_given_up():
    with generating(Answer(trickle())) as server:
        assert str(ask(server, timeout=0.2)[0]).endswith("no whole reply within 0.2 seconds.")


def test_thoughts_are_left_out_and_a_cut_beyond_the_budget_is_no_fault():
    with generating(completion("<think>Hm.</think>\nOne two three", "length")) as server:
        assert ask(server, budget=Budget(2)) == [Reply("One two three", is_cut=True)]
