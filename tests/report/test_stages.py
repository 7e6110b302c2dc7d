from polysum.report.stages import Cost, Stage, stage_cost, stage_warnings

HEADER = "s\th:m:s\tmax_rss\n"


def files(folder, *texts):
    paths = [folder / str(number) for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return [*paths, folder / "absent"]


def test_warnings_are_whole_and_stand_once(tmp_path):
    logs = files(
        tmp_path,
        "2025-01-02 03:04:05,678 info: a warning: not one\n"
        "2025-01-02 03:04:05,679 warning: Two\nlines\n"
        "2025-01-02 03:04:05,680 warning: σεισμός: short\n",
        "2025-01-02 03:04:09,000 warning: σεισμός: short\n",
        "",
    )
    assert stage_warnings(Stage("summarize", logs, [])) == ["Two\nlines", "σεισμός: short"]


def test_time_is_summed_and_memory_is_the_peak(tmp_path):
    rows = ["1.5\t0:00:01\t300.5\n", "4\t0:00:04\t120\n", "0.5\t0:00:00\tNA\n", "1\t0:00:01\t-\n"]
    benchmarks = files(tmp_path, *(HEADER + row for row in rows))
    assert stage_cost(Stage("summarize", [], benchmarks)) == Cost("summarize", 5, 4, 7.0, 300.5)
