# The demo. It applies only when no other config names `events`.
results: results/demo
events: resources/demo/events
corpora:
  en: [resources/demo/corpora/news.en.txt]
  fr: [resources/demo/corpora/news.fr.txt]
  el: [resources/demo/corpora/news.el.txt]
deterministic: true
embeddings:
  cbow: {model: cbow, dim: 50, min_count: 1, epochs: 100}
systems:
  lead: {select: lead}
  cbow: {select: pool, embedding: cbow, alpha: 0.5, theta: 0.9}
  mlie: {select: pool, embedding: cbow, fusion: dae, views: [en, fr, el], alpha: 0.5, theta: 0.9}
  coverage: {select: coverage}
scoring: {cross_check: true}
papers:
  seeds: 1
  encoder: none
  training: {min_count: 1, epochs: 20}
  dimensions: [16, 32]
  tuning_events: [harbour-storm]
  autoencoder: {epochs: 20}
