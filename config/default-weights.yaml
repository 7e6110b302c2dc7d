# Weights from MultiLing 2011 alone, by the target `coverage_weights`. `make weights` uses more sets.
results: results/default-weights
events: http://multiling.iit.demokritos.gr/file/download/353
languages: [en, fr, el, ar, cs, he, hi]
encodings: {M0069.czech: cp1250}
