"""A mock of an OpenAI-compatible server, for the replies and faults that no model gives at will."""

import json
from contextlib import contextmanager

from tests.ingest.serving import Answer, serving

PATH = "/v1/chat/completions"


def completion(text, finish="stop"):
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish}
    return Answer(json.dumps({"choices": [choice]}).encode())


def prompt_of(request):
    return json.loads(request.body)["messages"][0]["content"]


@contextmanager
def generating(reply):
    """`reply` is a text, an answer, a list of answers, or a function from the prompt to either."""

    def answer(request):
        found = reply(prompt_of(request)) if callable(reply) else reply
        return completion(found) if isinstance(found, str) else found

    with serving({PATH: reply if isinstance(reply, list) else answer}) as server:
        server.named = {"generator": "mock", "endpoint": f"{server.address}/v1"}
        yield server


def translating(table):
    """It knows the translations in `table`, and gives any other text back as it came."""
    return generating(lambda prompt: table.get(text := prompt.rpartition("\n")[2], text))


def demo_translations(folder, source, target):
    """The demo's articles are translated line by line and, mostly, sentence by sentence."""
    from polysum.api import read_event

    table = {}
    events = (read_event(folder / code, code).articles for code in (source, target))
    for one, other in zip(*events, strict=True):
        table[one.title] = other.title
        if len(one.sentences) == len(other.sentences):
            table |= {a.text: b.text for a, b in zip(one.sentences, other.sentences, strict=True)}
    return table
