"""Time and peak memory of refusing endless or huge input, under a cap on both."""

import resource
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.racing import measured

POLYSUM = Path(sys.executable).with_name("polysum")
CASES = {
    "score, an endless pipe": "yes | {} score /dev/stdin short.txt",
    "score, 300 MB": "{} score long.jsonl short.txt",
    "summarize, an endless pipe": "yes | {} summarize -",
    "summarize, a line of 300 MB": "{} summarize long.jsonl",
    "evaluate, the same": "{} evaluate short.txt -r long.jsonl",
    "run, deep YAML": "{} run --configfile deep.yaml",
}


def main():
    resource.setrlimit(resource.RLIMIT_DATA, (300 << 20,) * 2)
    with TemporaryDirectory() as scratch:
        (Path(scratch) / "short.txt").write_text("It rained.\n")
        (Path(scratch) / "deep.yaml").write_text("words: " + "[" * 100_000)
        with (Path(scratch) / "long.jsonl").open("w") as file:
            file.writelines(['{"text": "', *["word " * 200_000] * 300, '"}\n'])
        for name, command in CASES.items():
            line = f"cd {scratch}; ! {command.format(f'timeout 10 {POLYSUM}')} 2> said"
            cost = measured("sh", "-c", line, OPENBLAS_NUM_THREADS="1")
            print(f"{name}: {cost}: {(Path(scratch) / 'said').read_text().strip()}")


if __name__ == "__main__":
    main()
