from polysum.core.settings import Source
from polysum.corpora.parallel import read_parallel
from polysum.embeddings.embedder import load_embedder
from polysum.fusion.building import Item, parallel_items, write_matrix
from polysum_job import Job, run


def main(job: Job) -> None:
    items: list[Item] = []
    for corpus in job.params["corpora"]:
        sides = {view: Source(**source) for view, source in corpus.items()}
        items += parallel_items(read_parallel(sides, job.params["lines"]))
    write_matrix(job.outputs["matrix"], items, [load_embedder(f) for f in job.inputs["embeddings"]])


if __name__ == "__main__":
    run(main, globals())
