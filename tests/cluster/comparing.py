"""The demo, run some other way, against a plain local run."""

from tests.workflow.running import snakemake


def summaries(folder):
    paths = folder.glob("results/demo/summaries/*/*/*.txt")
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def compare_with_local_run(folder):
    local = folder.with_name("local")
    snakemake(local, "summaries")
    ours, theirs = summaries(folder), summaries(local)
    differing = [path for path in ours | theirs if ours.get(path) != theirs.get(path)]
    assert ours and not differing, f"These differ from a local run's: {differing}"
    print(f"All {len(ours)} summaries equal a local run's")
