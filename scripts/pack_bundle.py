from polysum_job import Job, run

from polysum.bundles.contents import Contents
from polysum.bundles.packing import write_bundle


def main(job: Job) -> None:
    write_bundle(job.outputs["bundle"], Contents(**job.params["contents"]), job.inputs)


if __name__ == "__main__":
    run(main, globals())
