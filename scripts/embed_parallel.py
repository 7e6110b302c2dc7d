from polysum_job import Job, run

from polysum.core.settings import Source
from polysum.corpora.parallel import read_parallel
from polysum.embeddings.embedder import load_views
from polysum.fusion.building import Item, parallel_items, write_matrix


def main(job: Job) -> None:
    items: list[Item] = []
    for corpus in job.params["corpora"]:
        sides = {view: Source(**source) for view, source in corpus.items()}
        items += parallel_items(read_parallel(sides, job.params["lines"]))
    embedders = load_views(job.inputs["embeddings"], job.wildcards["views"].split("+"))
    write_matrix(job.outputs["matrix"], items, embedders)


if __name__ == "__main__":
    run(main, globals())
