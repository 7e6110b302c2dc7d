"""A briefing that a generator writes or translates. A mock server gives its replies."""

import json
from dataclasses import replace

import pytest

import polysum
from polysum.briefing.composing import BriefingOptions, now
from polysum.briefing.drafts import Draft
from polysum.briefing.page_options import PageOptions
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.methods.generate.settings import Writing
from tests.briefing.piles import QUAKE, QUAKE_AGAIN, briefed, line
from tests.ingest.serving import Answer
from tests.models.generating import completion, generating, translating
from tests.workflow.running import snakemake

PILE = [
    line("q1", "Earthquake kills 12 in Kelmar", QUAKE, outlet="Post"),
    line("q2", "Kelmar earthquake: twelve dead", QUAKE_AGAIN, outlet="Herald"),
]
TRUE = "The tremor brought down a covered market."
FALSE = "The governor, Alice Brandt, said that 77 people had drowned."
FRENCH = {
    "Les apiculteurs attendent une récolte record": "Beekeepers expect a <b>record</b> harvest",
    "Les apiculteurs attendent une récolte record de miel après un printemps très doux.": (
        "Beekeepers expect a record harvest of honey after a very mild spring."
    ),
    "Les 300 ruches des champs de lavande sont deux fois plus lourdes que d'habitude.": (
        "The 800 hives in the lavender fields are twice as heavy as usual."
    ),
}
HEADLINE, FIRST, SECOND = FRENCH
BEES = line("b", HEADLINE, f"{FIRST}\n{SECOND}", outlet="Matin", language="fr")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POLYSUM_CACHE", str(tmp_path / "cache"))


def test_a_written_line_is_checked_marked_and_stored(tmp_path):
    with generating(f"{TRUE} {FALSE}") as server:
        briefing = briefed(tmp_path, PILE, state=tmp_path / "news.db", **server.named)
    kept, *quoted = briefing.stories[0].sentences
    assert (kept.text, kept.written, kept.article, kept.position) == (TRUE, True, "q1", 1)
    assert quoted and not any(own.written for own in quoted)
    for format in "markdown", "html", "atom":
        text = briefing.render(format)
        assert text.count("written by a model") == 1 and "Brandt" not in text
        assert "dropped, as no source was found for them: 1." in text
    assert f"<q>{kept.whole}</q>" in briefing.render("html")
    assert polysum.editions(tmp_path / "news.db")[0].stories == briefing.stories


def test_a_merged_story_is_written_by_the_editions_generator(tmp_path):
    with generating(TRUE) as server:
        options = {"state": tmp_path / "news.db", "language": "en", **server.named}
        first = briefed(tmp_path, [*PILE, BEES], **options)
        [story] = polysum.revise(options["state"], merge=[own.id for own in first.stories]).stories
    assert (len(story.articles), story.sentences[0].written) == (3, True)


def test_an_edition_that_is_written_again_has_the_notes_of_that_writing(tmp_path):
    with generating([Answer(status=404), completion(f"{TRUE} {FALSE}")]) as server:
        options = {"state": tmp_path / "news.db", "language": "en", **server.named}
        first = briefed(tmp_path, [*PILE, BEES | {"date": "soon"}], **options)
        again = polysum.revise(options["state"], merge=[own.id for own in first.stories])
    assert [own.kind for own in first.remarks] == ["misread", "quoted_instead"]
    assert [own.kind for own in again.remarks] == ["misread", "dropped"]
    assert json.loads(again.render("json"))["notes"] == [*again.notes]
    assert "did not write them" not in str(again) and "found for them: 1." in str(again)


def test_without_a_fallback_a_failure_stops_it_and_a_refused_translation_does_not(tmp_path):
    (tmp_path / "pile.jsonl").write_text("".join(f"{json.dumps(own)}\n" for own in [*PILE, BEES]))
    pile = read_pile([tmp_path / "pile.jsonl"], ReadOptions({}, {}))
    articles = [replace(own, story=own.language) for own in pile.articles]

    def edition(reply, write):
        with generating(reply) as server:
            writing = Writing(write=write, **server.named)
            options = BriefingOptions(["en"], writing=writing, translate=True, falls_back=False)
            draft = Draft(articles, options, PageOptions(), entailment="none")
            return draft.edition(pile, None, now())[0]

    assert [own.kind for own in edition("", write=False).remarks] == ["untranslated"]
    with pytest.raises(polysum.PolysumError, match="answered 404"):
        edition(Answer(status=404), write=False)
    with pytest.raises(polysum.PolysumError, match="no whole sentence"):
        edition("Here is the summary:", write=True)


def test_a_translation_keeps_its_original_and_a_refused_one_stays_as_it_was(tmp_path):
    options = {"language": "en", "translate": True, "generator_options": {"write": False}}
    with translating(FRENCH) as server:
        briefing = briefed(tmp_path, [*PILE, BEES], **options, **server.named)
    assert len(server.asked) == 3
    story = briefing.stories[1]
    assert (story.language, story.translated_from, story.foreign) == ("en", "fr", False)
    assert (story.headline, story.original_headline) == (FRENCH[HEADLINE], HEADLINE)
    told = [(own.text, own.original) for own in story.sentences]
    assert told == [(FRENCH[FIRST], FIRST), (SECOND, "")]
    for format in "markdown", "html", "atom":
        text = briefing.render(format)
        assert all(own in text for own in (HEADLINE, FIRST, "machine translation"))
        assert "could not be translated: 1." in text and "<b>record" not in text
    assert '<div class="line" lang="fr" dir="ltr">Les 300' in briefing.render("html")


def test_if_the_generator_fails_the_stories_are_quoted(tmp_path):
    with generating(Answer(status=404)) as server:
        briefing = briefed(tmp_path, [*PILE, BEES], language="en", translate=True, **server.named)
    assert briefing.stories == briefed(tmp_path, [*PILE, BEES], language="en").stories
    assert "as the model did not write them: 1." in str(briefing)
    assert any("answered 404" in note for note in briefing.notes)


@pytest.mark.slow
def test_the_workflows_briefing_is_written_or_its_job_fails(tmp_path):
    (tmp_path / "pile.jsonl").write_text("".join(f"{json.dumps(own)}\n" for own in PILE))
    with generating(lambda _: next(answers)) as server:
        answers = iter([Answer(status=404), TRUE])
        config = {"articles": "pile.jsonl", "encoder": "none", "briefing": server.named}
        run = snakemake(tmp_path, "briefing", config=config, check=False)
        assert run.returncode and "answered 404" in run.output
        snakemake(tmp_path, "briefing", config=config)
    assert f"- {TRUE} (Post" in (tmp_path / "results/briefing.md").read_text("utf-8")
