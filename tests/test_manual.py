import doctest
import email
import re
import subprocess
import sys
from collections import Counter
from email.policy import default
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.places import ROOT

PATTERNS = "*.md", "config/*.md", "docs/*.md", "resources/**/README.md", "tests/**/README.md"
PAGES = sorted(path for pattern in PATTERNS for path in ROOT.glob(pattern))
WITH_EXAMPLES = [path for path in PAGES if ">>>" in path.read_text("utf-8")]


def name_of(page):
    return str(page.relative_to(ROOT))


def parsed(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """GitHub drops a heading's punctuation, and numbers the headings that repeat."""
    tokens, seen = parsed(page), Counter()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            title = "".join(part.content for part in tokens[at + 1].children)
            slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1


def broken_links(page):
    parts = (part for token in parsed(page) for part in token.children or ())
    for link in filter(None, (part.attrGet("href") or part.attrGet("src") for part in parts)):
        url = urlsplit(link)
        target = page.parent / unquote(url.path) if url.path else page
        if url.scheme:
            continue
        if not target.exists() or (url.fragment and unquote(url.fragment) not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=name_of)
def test_the_python_examples_give_what_they_show(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_relative_link_and_anchor_resolves(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_picture_or_heading_is_a_broken_link(tmp_path):
    (page := tmp_path / "a.md").write_text(
        "# The `cache`, today\n[a](#the-cache-today) [b](a.md#old) ![c](c.png) `[d](d.md)`\n\n"
        "| [e](e.md) | [f](https://example.org/#f) |\n|---|---|\n"
    )
    assert list(broken_links(page)) == ["a.md#old", "c.png", "e.md"]


def test_the_results_name_benchmarks_that_exist():
    named = re.findall(
        r"tests\.benchmarks\.([a-z_]+)", (ROOT / "docs/results.md").read_text("utf-8")
    )
    assert named and set(named) <= {path.stem for path in ROOT.glob("tests/benchmarks/*.py")}


@pytest.mark.slow
def test_the_tutorial_prints_what_it_shows(tmp_path):
    blocks = [token for token in parsed(ROOT / "docs/tutorial.md") if token.type == "fence"]
    printed = subprocess.check_output(
        ["bash", "-ec", "".join(block.content for block in blocks if block.info == "sh")],
        cwd=tmp_path,
        env={
            "PATH": f"{sys.prefix}/bin:/usr/bin:/bin",
            "PYTHONPATH": str(ROOT / "scripts"),
            "HOME": str(tmp_path),
        },
        encoding="utf-8",
    )
    summary, table = (block.content for block in blocks if block.info == "text")
    assert summary in printed and table in printed


@pytest.mark.slow
def test_the_briefings_morning_ends_in_the_corrected_mail(tmp_path):
    tokens = parsed(ROOT / "docs/briefing.md")
    end = [at for at, token in enumerate(tokens) if token.tag == "h2" and token.nesting == 1][1]
    blocks = [token for token in tokens[:end] if token.type == "fence"]
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    script = "".join(block.content for block in blocks if block.info == "sh")
    printed = subprocess.check_output(
        ["bash", "-ec", f"sendmail() {{ cat > ../sent.eml; }}\n{script}"],
        cwd=tmp_path,
        env={
            "PATH": f"{sys.prefix}/bin:/usr/bin:/bin",
            "PYTHONPATH": str(ROOT / "scripts"),
            "HOME": str(tmp_path),
        },
        encoding="utf-8",
    )
    [shown] = (block.content for block in blocks if block.info == "text")
    assert [part for part in shown.split("…\n") if part not in printed] == []
    sent = email.message_from_bytes((tmp_path / "sent.eml").read_bytes(), policy=default)
    text = sent.get_body("plain").get_content()
    assert sent["To"] == "team@example.org" and "Central bank raises" in sent["Subject"]
    assert "changes our budget" in text and "## Culture" in text
    assert not [word for word in ("fromage", "marathon", "Glissement") if word in text]
