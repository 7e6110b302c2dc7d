from dataclasses import replace

from polysum_job import Job, run

from polysum.analysis.relations import Judge
from polysum.briefing.composing import BriefingOptions, compose, now
from polysum.briefing.formats import feed_id
from polysum.core.event_tables import load_events
from polysum.core.files import write_text
from polysum.models.entailment import entailment_model
from polysum.stories.encoders import choose_encoder
from polysum.stories.table import pile_of


def main(job: Job) -> None:
    events = load_events(job.inputs["articles"], job.inputs["sentences"])
    pile = pile_of(events, job.inputs.get("account", []))
    encoder = choose_encoder(job.params["encoder"], pile.articles, pile.notes)
    options = BriefingOptions(**job.params["options"])
    judge = Judge(entailment_model(job.params["entailment"]))
    briefing, _ = compose(pile, pile.articles, options, encoder, judge, now())
    briefing = replace(briefing, feed=feed_id([job.outputs["atom"]], options.query))
    for format, path in job.outputs.items():
        write_text(path, briefing.render(format))


if __name__ == "__main__":
    run(main, globals())
