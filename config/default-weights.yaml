# Fits the weights that `coverage` ships with: see `make weights`.
results: results/default-weights
events: http://multiling.iit.demokritos.gr/file/download/353
languages: [en, fr, el, ar, cs, he, hi]
encodings: {M0069.czech: cp1250}
