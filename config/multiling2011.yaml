# MultiLing 2011 in the papers' three languages, for the targets `all` and `papers`.
# The corpora are large downloads: expect several gigabytes. They are the News Crawl years nearest
# to the papers' WMT 2010 and 2012 news; Greek starts in 2014.
results: results/multiling2011
events: http://multiling.iit.demokritos.gr/file/download/353
languages: [en, fr, el]
encodings: {M0069.czech: cp1250}
corpora:
  en:
    - https://data.statmt.org/news-crawl/en/news.2010.en.shuffled.deduped.gz
    - https://data.statmt.org/news-crawl/en/news.2012.en.shuffled.deduped.gz
  fr:
    - https://data.statmt.org/news-crawl/fr/news.2010.fr.shuffled.deduped.gz
    - https://data.statmt.org/news-crawl/fr/news.2012.fr.shuffled.deduped.gz
  el:
    - https://data.statmt.org/news-crawl/el/news.2014.el.shuffled.deduped.gz
    - https://data.statmt.org/news-crawl/el/news.2015.el.shuffled.deduped.gz
embeddings:
  cbow: {model: cbow, dim: 50}
systems:
  lead: {select: lead}
  cbow: {select: pool, embedding: cbow, alpha: 0.5, theta: 0.9}
  mlie: {select: pool, embedding: cbow, fusion: dae, views: [en, fr, el], alpha: 0.5, theta: 0.9}
  coverage: {select: coverage, train: leave-one-event-out, views: [en, fr, el]}
papers:
  seeds: 3
  # These three keys suit two cores. Without them, each seed trains every model on all the text.
  train_once: [glove, dm, sweep]
  doc2vec_sentences: 200000
  sweep_sentences: 50000
