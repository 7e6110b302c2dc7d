# A paper's table and figure, on the demo's events. docs/experiments.md goes through it.
# It needs polysum[multilingual], and downloads two models of 2.3 GB in all.
results: results/example
events: resources/demo/events
languages: [en]
words: 100
corpora:
  en: [resources/demo/corpora/news.en.txt]
  fr: [resources/demo/corpora/news.fr.txt]
deterministic: true
embeddings:
  cbow: {model: cbow, dim: 50, min_count: 1, epochs: 100}
systems:
  lead: {select: lead}
  coverage: {select: coverage}
  mlie:
    select: pool
    embedding: cbow
    fusion: dae
    views: [en, fr]
    seeds: 3
    grid: {autoencoder.width: [0.3, 0.6, 0.9]}
  bart:
    select: generate
    generator: facebook/bart-large-cnn@37f520fa929c961707657b28798b30c003dd100b
scoring:
  metrics: [rouge1, rouge2, bertscore, faithfulness]
  baseline: lead
