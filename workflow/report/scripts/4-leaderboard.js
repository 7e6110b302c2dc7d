// The leaderboard: a table with each system's interval drawn in its row.

const FEW_EVENTS = 10;

const SCOPES = ["all", ...LANGUAGES.keys()].filter((scope) =>
  RUN.leaderboard.some((row) => row.language === scope),
);

// Best first, and after them the systems that lack some of the summaries.
const ranking = (scope, metric) =>
  RUN.leaderboard
    .filter((row) => row.language === scope && row.metric === metric)
    .sort((a, b) => b.comparable - a.comparable);

function axisFor(rows) {
  const low = Math.min(...rows.map((row) => row.low));
  const high = Math.max(...rows.map((row) => row.high));
  const rough = Math.max(high - low, 0.004) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((factor) => factor * power >= rough) * power;
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, at) => (first + at) * step),
    decimals: Math.max(-Math.floor(Math.log10(step)), 0),
    x: (value) => `${(100 * (value / step - first)) / steps}%`,
  };
}

function intervalPlot(row, { ticks, x }, baseline) {
  const upright = (value, kind) =>
    svg("line", { class: kind, x1: x(value), x2: x(value), y2: "100%" });
  return svg(
    "svg",
    { role: "img", "aria-label": `${score(row.low)} to ${score(row.high)}` },
    ticks.map((tick) => upright(tick, "grid")),
    baseline && upright(baseline.mean, "baseline"),
    svg("line", { class: "interval", x1: x(row.low), x2: x(row.high), y1: "50%", y2: "50%" }),
    svg("circle", { cx: x(row.mean), cy: "50%", r: 5 }),
  );
}

function testCells(row) {
  if (row.difference === null) {
    return [html("td", { class: "quiet" }, row.system === row.baseline && "baseline"), html("td")];
  }
  const range = `${signed(row.difference_low)} to ${signed(row.difference_high)}`;
  const kind = row.p_holm < 0.05 ? "clear" : "quiet";
  return [
    html("td", { class: kind }, signed(row.difference), " ", html("small", {}, range)),
    html("td", { class: kind }, row.p_value < 0.001 ? "<0.001" : score(row.p_value)),
  ];
}

function boardRow(row, axis, baseline) {
  const { traced } = RUN.systems.find((system) => system.name === row.system);
  return html(
    "tr",
    { class: traced ? "own" : "outside", "data-comparable": String(row.comparable) },
    html(
      "th",
      { scope: "row" },
      html("bdi", {}, row.system),
      row.note && html("small", { class: row.over_budget ? "alert" : "" }, row.note),
    ),
    html(
      "td",
      {},
      score(row.mean),
      " ",
      html("small", {}, `${score(row.low)} to ${score(row.high)}`),
    ),
    html("td", { class: "plot" }, intervalPlot(row, axis, baseline)),
    baseline && testCells(row),
    html("td", { class: row.over_budget ? "alert" : "quiet" }, row.length?.toFixed(0)),
    html("td", { class: "events quiet" }, row.events),
  );
}

function showLeaderboard(scope, metric) {
  const rows = ranking(scope, metric);
  const axis = axisFor(rows);
  const baseline = rows.find((row) => row.system === row.baseline);
  const labels = axis.ticks.map((tick) =>
    svg("text", { x: axis.x(tick), y: "70%" }, tick.toFixed(axis.decimals)),
  );
  const head = [
    html("th", {}, "System"),
    html("th", {}, "Mean"),
    html("th", { class: "plot", "aria-label": "Interval" }, svg("svg", {}, labels)),
    baseline && [html("th", {}, "Difference"), html("th", {}, html("i", {}, "p"))],
    html("th", {}, "Words"),
    html("th", { class: "events" }, "Events"),
  ];
  const body = rows.map((row) => boardRow(row, axis, baseline));
  fill(byId("board"), html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
  fill(byId("metric-meaning"), `${describeMetric(metric).join(" is ")}.`);
  fill(
    byId("test-meaning"),
    baseline &&
      `Differences are from ${baseline.system} (dashed), with a paired randomization test; ` +
        "those whose p stays below 0.05 after Holm’s correction are bold.",
    body.some((row) => row.className === "outside") && " Outside systems are grey.",
    rows.some((row) => row.events <= FEW_EVENTS) &&
      " With so few events the intervals are too narrow: judge a gap by p.",
  );
  const signatures = distinct(rows.map((row) => row.signature));
  fill(
    byId("signature"),
    signatures.map((signature) => [html("code", {}, signature), " "]),
  );
}

function startLeaderboard(onMetric) {
  const metric = fill(
    byId("metric"),
    METRICS.map((each) => new Option(metricName(each), each)),
  );
  metric.value = MAIN_METRIC;
  const show = () => showLeaderboard(byId("scope").querySelector(":checked").value, metric.value);
  const options = SCOPES.map((scope) => (scope === "all" ? [scope, "All"] : languageOption(scope)));
  chips(byId("scope"), options, [SCOPES[0]], show);
  metric.onchange = () => {
    show();
    onMetric(metric.value);
  };
  show();
}
