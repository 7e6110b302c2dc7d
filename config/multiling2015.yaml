# MultiLing 2015. The organisers give out the archives by password: put them, unlocked, into the
# folder below. These two have references only for the tuning events, M001 to M003. If you have the
# other events' references, add their archive to `events`.
results: results/multiling2015
events:
  - data/multiling2015/SourceTextsV2b-20150214.zip
  - data/multiling2015/TrainingData2015-20150314.zip
systems:
  lead: {select: lead}
  coverage: {select: coverage, train: leave-one-event-out}
scoring: {graphs: multiling2015}
