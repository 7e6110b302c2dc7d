import pandas as pd
from polysum_job import Job, run

from polysum.core.tables import write_tsv
from polysum.corpora.shards import corpus_statistics


def main(job: Job) -> None:
    rows = [{"language": code} | corpus_statistics(shards) for code, shards in job.inputs.items()]
    write_tsv(job.outputs["table"], pd.DataFrame(rows))


if __name__ == "__main__":
    run(main, globals())
