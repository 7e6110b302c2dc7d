// What the metrics are called and mean, and how the systems rank by them.

const ROUGE_UNITS = {
  1: "words",
  2: "word pairs",
  3: "runs of three words",
  4: "runs of four words",
  Lsum: "words in sentences’ longest common subsequences, as in rouge-score",
  Lperl: "words in sentences’ longest common subsequences, as in ROUGE-1.5.5",
  SU4: "words and word pairs with gaps of up to four",
  L: "words in longest common subsequences",
};
const ROUGE_MEASURES = {
  recall: ["recall", (units) => `the share of the references’ ${units} that a summary has`],
  precision: ["precision", (units) => `the share of a summary’s ${units} that the references have`],
  f: ["F", (units) => `the harmonic mean of recall and precision of ${units}`],
};
const GRAPH_METRICS = {
  autosummeng: [
    "AutoSummENG",
    "the mean likeness of a summary’s character n-gram graph to each reference’s",
  ],
  memog: [
    "MeMoG",
    "the likeness of a summary’s character n-gram graph to the references’ merged one",
  ],
  npower: ["NPowER", "a linear blend of AutoSummENG and MeMoG"],
};

function describeMetric(metric) {
  const [, family, measure] = metric.match(/^rouge(\w+)_(\w+)$/) ?? [];
  if (!family) return GRAPH_METRICS[metric];
  const [name, meaning] = ROUGE_MEASURES[measure];
  return [`ROUGE-${family} ${name}`, meaning(ROUGE_UNITS[family])];
}

const metricName = (metric) => describeMetric(metric)[0];
const METRICS = distinct(RUN.leaderboard.rows.map((row) => row.metric));
const MAIN_METRIC = METRICS.includes("rouge2_recall") ? "rouge2_recall" : METRICS[0];
const METRIC_OPTIONS = METRICS.map((metric) => [metric, metricName(metric)]);

const SCOPES = ["all", ...LANGUAGES.keys()].filter((scope) =>
  RUN.leaderboard.rows.some((row) => row.language === scope),
);

// Best first, and after them the systems that lack some of the summaries.
const ranking = (scope, metric) =>
  RUN.leaderboard.rows
    .filter((row) => row.language === scope && row.metric === metric)
    .sort((a, b) => b.comparable - a.comparable);

// The run's own systems come first: `coverage`, as the default, and then by rank, those whose
// scores carry a note last.
function systemsInOrder() {
  const rows = ranking(SCOPES[0], MAIN_METRIC).sort((a, b) => Boolean(a.note) - Boolean(b.note));
  const ranked = rows.map((row) => row.system);
  const rank = ({ name }) => ["coverage", ...ranked, name].indexOf(name);
  return RUN.systems
    .toSorted((a, b) => b.traced - a.traced || rank(a) - rank(b))
    .map((each) => each.name);
}

const SYSTEMS = systemsInOrder();
const SCORED = SYSTEMS.filter((name) => RUN.leaderboard.rows.some((row) => row.system === name));

const score = (value) => value.toFixed(3);
const signed = (value) => (value < 0 ? "−" : "+") + score(Math.abs(value));
