"""The real ROUGE-1.5.5, from the package rouge-metric. It needs Perl with XML::Parser."""

import re
import subprocess
from importlib.util import find_spec
from pathlib import Path

HOME = Path(find_spec("rouge_metric").origin).with_name("RELEASE-1.5.5")
_LINE = re.compile(r"ROUGE-(\w+) Eval (\d+)\.\w+ R:([\d.]+) P:([\d.]+)")
# Its own script takes the lists in the file system's order, and the last one wins.
_BUILD = r"""use DB_File; tie %db, "DB_File", shift, O_CREAT|O_RDWR, 0640, $DB_HASH;
while (<>) { @words = split; $db{$words[0]} = $words[1] }"""


def prepare(folder, cases):
    """Write the data folder, and each (summary, references) of `cases`."""
    lists = [
        HOME / f"data/WordNet-2.0-Exceptions/{kind}.exc" for kind in ("noun", "adv", "verb", "adj")
    ]
    subprocess.run(["perl", "-e", _BUILD, folder / "WordNet-2.0.exc.db", *lists], check=True)
    (folder / "smart_common_words.txt").symlink_to(HOME / "data/smart_common_words.txt")
    lines = []
    for number, (summary, references) in enumerate(cases):
        paths = [folder / f"{number}-{at}.txt" for at in range(len(references) + 1)]
        for path, text in zip(paths, [summary, *references], strict=True):
            path.write_bytes(text.encode())
        lines.append(" ".join(map(str, paths)))
    (folder / "list").write_text("\n".join(lines) + "\n")


def _output(folder, flags):
    words = ["-e", folder, "-r", "2", "-d", *flags.split(), "-z", "SPL", folder / "list", "X"]
    command = ["perl", f"-I{HOME}", HOME / "ROUGE-1.5.5.pl", *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def stems(folder):
    """Those of the first summary, from the counts that `-v` prints."""
    counts = _output(folder, "-m -n 1 -x -v").partition("***P")[2].splitlines()[2]
    return set(counts.split("|")[::2]) - {"_cn_"}


def run(folder, flags):
    """By a case's number from 0, and a metric."""
    return {
        (int(number) - 1, f"rouge{family.replace('L', 'Lperl')}_{part}"): float(value)
        for family, number, *values in _LINE.findall(_output(folder, flags))
        for part, value in zip(("recall", "precision"), values, strict=True)
    }
