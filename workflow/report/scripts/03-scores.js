// What the metrics are called and mean, and how the systems rank by them.

const metricName = (metric) => RUN.leaderboard.metrics[metric].title;
// Multiplied by this, a better score is always the higher one.
const signOf = (metric) => (RUN.leaderboard.metrics[metric].better === "lower" ? -1 : 1);

function describeMetric(metric) {
  const { title, meaning, better } = RUN.leaderboard.metrics[metric];
  const direction = { higher: "Higher is better.", lower: "Lower is better." }[better];
  return between(" ", [meaning && `${title} is ${meaning}.`, direction]);
}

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

const hasScores = (system, scope) =>
  RUN.leaderboard.rows.some((row) => row.system === system && row.language === scope);

const score = (value) => value.toFixed(3);
const signed = (value) => (value < 0 ? "−" : "+") + score(Math.abs(value));
