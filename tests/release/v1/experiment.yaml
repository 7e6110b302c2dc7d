# Runs in a folder that holds `inputs` and a copy of `resources/demo`.
events: resources/demo/events
languages: [en, fr]
words: 60
cache: cache
deterministic: true
corpora:
  en: [resources/demo/corpora/news.en.txt]
parallel:
  - {en: resources/demo/corpora/news.en.txt, fr: resources/demo/corpora/news.fr.txt}
parallel_lines: 40
embeddings:
  cbow: {model: cbow, dim: 4, min_count: 5, sample: 0.05}
  skipgram: {model: skipgram, dim: 4, min_count: 5, sample: 0.05}
  glove: {model: glove, dim: 4, min_count: 5}
  dm: {model: dm, dim: 4, min_count: 5, sample: 0.05}
  dbow: {model: dbow, dim: 4, min_count: 5, sample: 0.05}
  # Trained vectors differ between processors, so the systems use these.
  fixed: {pretrained: {en: inputs/en.vec, fr: inputs/fr.vec}}
systems:
  lead: {select: lead}
  random: {select: random}
  centroid: {select: centroid}
  lexrank: {select: lexrank}
  oracle: {select: oracle}
  coverage: {select: coverage}
  trained: {select: coverage, train: leave-one-event-out}
  pool: {select: pool, embedding: fixed}
  tuned: {select: serial, embedding: fixed, tune: leave-one-event-out}
  fused: {select: pool, embedding: fixed, fusion: dae, autoencoder: {epochs: 2}}
  theirs: {summaries: inputs/theirs}
