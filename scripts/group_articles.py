from pathlib import Path

from polysum_job import Job, run

from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.pipeline.addresses import revealed
from polysum.stories.boilerplate import without_boilerplate
from polysum.stories.encoders import choose_encoder
from polysum.stories.grouping import group
from polysum.stories.table import write_account, write_stories


def main(job: Job) -> None:
    given = job.params
    own_folders = [Path(folder) for folder in given["own_folders"]]
    reading = ReadOptions(given["encodings"], given["columns"], own_folders)
    pile = read_pile(revealed(given["articles"], job.config), reading)
    encoder = choose_encoder(given["encoder"], pile.articles, pile.notes)
    write_stories(job.outputs["stories"], group(without_boilerplate(pile.articles), encoder))
    write_account(job.outputs["account"], pile)


if __name__ == "__main__":
    run(main, globals())
