# The sets of events with human summaries that `make weights` fits the default weights on.
# Paths start from its DATA folder. Sets of one `corpus` overlap or are alike, so they count once
# and are left out together. docs/methods.md credits each.
rpm2:
  path: summaries/rpm2.jsonl
  words: 100
  # The second clusters' references say only what is new.
  events: "*_C1"
cstnews: {path: summaries/cstnews.jsonl, words: 135}
vietnamesemds: {path: summaries/vietnamesemds.jsonl, words: 180, corpus: vietnamese}
abmusu: {path: summaries/abmusu.jsonl, words: 200, corpus: vietnamese}
# In 54 events of NeuS and one of Multi-News, an article repeats the reference.
neus-train: {path: summaries/neus-train.jsonl, words: 65, corpus: neus, as_distributed: true}
neus-test: {path: summaries/neus-test.jsonl, words: 65, corpus: neus, as_distributed: true}
timeline17: {path: summaries/timeline17.jsonl, words: 60}
# Its licence allows evaluation only.
multinews: {path: summaries/multinews.jsonl, words: 235, train: false, as_distributed: true}
multiling: {path: multiling2011, words: 250, encodings: {M0069.czech: cp1250}}
