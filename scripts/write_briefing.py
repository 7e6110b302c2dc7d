from dataclasses import replace

from polysum_job import Job, run

from polysum.briefing.composing import BriefingOptions, now
from polysum.briefing.drafts import Draft
from polysum.briefing.formats import feed_id
from polysum.briefing.muting import muted
from polysum.briefing.page_options import PageOptions
from polysum.core.event_tables import load_events
from polysum.core.files import write_text
from polysum.methods.generate.settings import Writing
from polysum.stories.encoders import choose_encoder
from polysum.stories.table import pile_of


def main(job: Job) -> None:
    events = load_events(job.inputs["articles"], job.inputs["sentences"])
    pile = pile_of(events, job.inputs.get("account", []))
    given = job.params["options"]
    writing = Writing(**given["writing"]) if "writing" in given else None
    # A job that fell back would count as done, and never be run again.
    options = BriefingOptions(**given | {"writing": writing, "falls_back": False})
    page = PageOptions(**job.params["page"])
    silent = muted(pile.articles, page.mute)
    articles = [own for own in pile.articles if own.name not in silent]
    encoder = choose_encoder(job.params["encoder"], articles, pile.notes)
    draft = Draft(articles, options, page, entailment=job.params["entailment"])
    briefing, _ = draft.edition(pile, encoder, now())
    feed = feed_id([job.outputs["atom"]], options.query)
    briefing = replace(briefing, feed=feed, muted=len(silent))
    for format, path in job.outputs.items():
        write_text(path, briefing.render(format))


if __name__ == "__main__":
    run(main, globals())
