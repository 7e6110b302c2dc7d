from polysum_job import Job, run

from polysum.core.event_tables import load_events, load_translations
from polysum.embeddings.embedder import load_views
from polysum.fusion.building import event_items, write_matrix


def main(job: Job) -> None:
    views = job.wildcards["views"].split("+")
    events = load_events(job.inputs["articles"], job.inputs["sentences"])
    translations = load_translations(job.inputs.get("links", []), events, views)
    items = [
        item
        for key, event in events.items()
        if event.language in views
        for item in event_items(event, translations[key])
    ]
    write_matrix(job.outputs["matrix"], items, load_views(job.inputs["embeddings"], views))


if __name__ == "__main__":
    run(main, globals())
