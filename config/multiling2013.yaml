# MultiLing 2013. The organisers give out the archives by password: put the sources and the
# references, unlocked, into the folder below, and name them here.
results: results/multiling2013
events:
  - data/multiling2013/SourceTextsV2b.zip
  - data/multiling2013/references.zip
systems:
  lead: {select: lead}
  coverage: {select: coverage, train: leave-one-event-out}
