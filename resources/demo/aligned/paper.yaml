# From line-aligned files to a table for a paper. docs/metrics.md walks through it.
results: results/paper
events: resources/demo/aligned/test.source
budgets: references
systems:
  lead: {select: lead}
  coverage: {select: coverage}
  my_longest: {select: resources/demo/aligned/longest.py}
  R&D: {summaries: resources/demo/aligned/theirs.txt}
scoring:
  preset: rouge-score
  split_sentences: true
  baseline: [lead, coverage]
