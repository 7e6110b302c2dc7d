// The leaderboard: a table with each system's interval drawn in its row.

const FEW_EVENTS = 10;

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

// Attributes of a link to the events behind a difference, the system's worst first.
function toEventsBehind({ system, baseline, language }) {
  const where = language === "all" ? { over: "all" } : { over: "one", language };
  const pair = { order: "difference", a: system, b: baseline, systems: [system, baseline] };
  return leadingTo("summaries", {
    ...where,
    ...pair,
    system,
    across: "systems",
    event: null,
    search: null,
  });
}

const shownP = (p) => (p < 0.001 ? "<0.001" : score(p));

// A difference is paired, so it leaves out what only one of the two systems has.
function coverageOf(row, baseline) {
  if (row.difference === null || (row.comparable && baseline.comparable)) return null;
  const count = (code) => [row, baseline].filter(({ system }) => hasScores(system, code)).length;
  const codes = row.language === "all" ? SCOPES.slice(1) : [];
  const shared = codes.filter((code) => count(code) === 2).map(languageName);
  return codes.some((code) => count(code) === 1)
    ? `difference in ${shared.join(", ")} only`
    : "difference over shared summaries only";
}

function testCells(row) {
  if (row.difference === null) {
    return [html("td", { class: "quiet" }, row.system === row.baseline && "baseline"), html("td")];
  }
  const range = `${signed(row.difference_low)} to ${signed(row.difference_high)}`;
  const kind = row.p_holm < 0.05 ? "clear" : "quiet";
  return [
    html(
      "td",
      { class: kind },
      html("a", { ...toEventsBehind(row), "data-key": row.system }, signed(row.difference)),
      " ",
      html("small", {}, range),
    ),
    html("td", { class: kind }, shownP(row.p_holm), " ", html("small", {}, `raw ${shownP(row.p_value)}`)),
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
      html("bdi", {}, row.system.split(/(?=@)/).map((part) => html("span", {}, part))),
      row.seeds > 1 && html("small", {}, counted(row.seeds, "seed")),
      row.note && html("small", { class: row.over_budget ? "alert" : "" }, row.note),
      baseline && html("small", {}, coverageOf(row, baseline)),
    ),
    html(
      "td",
      {},
      score(row.mean),
      row.seeds > 1 && html("span", { class: "quiet" }, ` ±${score(row.seed_sd)}`),
      " ",
      html("small", {}, `${score(row.low)} to ${score(row.high)}`),
    ),
    html("td", { class: "plot" }, intervalPlot(row, axis, baseline)),
    baseline && testCells(row),
    html("td", { class: `words ${row.over_budget ? "alert" : "quiet"}` }, row.length?.toFixed(0)),
    html("td", { class: "events quiet" }, row.events.toLocaleString("en")),
  );
}

function boardContent(rows, baseline) {
  const axis = axisFor(rows);
  const labels = axis.ticks.map((tick) =>
    svg("text", { x: axis.x(tick), y: "70%" }, tick.toFixed(axis.decimals)),
  );
  const head = [
    html("th", {}, "System"),
    html("th", {}, "Mean"),
    html("th", { class: "plot", "aria-label": "Interval" }, svg("svg", {}, labels)),
    baseline && [html("th", {}, "Difference"), html("th", {}, "Holm’s ", html("i", {}, "p"))],
    html("th", { class: "words" }, "Words"),
    html("th", { class: "events" }, "Events"),
  ];
  const body = rows.map((row) => boardRow(row, axis, baseline));
  return [html("thead", {}, html("tr", {}, head)), html("tbody", {}, body)];
}

function drawCaptions(rows, baseline, metric) {
  fill(byId("metric-meaning"), describeMetric(metric));
  fill(
    byId("test-meaning"),
    baseline &&
      `Differences are from ${baseline.system} (dashed), with a paired randomization test; ` +
        "p has Holm’s correction, and is bold below 0.05. " +
        "Choose a difference to see the events behind it.",
    rows.some((row) => row.seeds > 1) &&
      " ± is the standard deviation over a system’s seeds, which widen its intervals and tests.",
    byId("board").querySelector(".outside") && " Outside systems are grey.",
    rows.some((row) => row.events <= FEW_EVENTS) &&
      " With so few events the intervals are too narrow: judge a gap by p.",
  );
  const signatures = distinct(rows.map((row) => row.signature));
  fill(
    byId("signature"),
    signatures.map((signature) => [html("code", {}, signature), " "]),
  );
}

function drawLeaderboard({ scope, metric }) {
  const choose = (key) => (value) => change({ [key]: value, at: "leaderboard" });
  const scopes = SCOPES.map((each) => (each === "all" ? [each, "All"] : languageOption(each)));
  chips(byId("scope"), scopes, scope, choose("scope"));
  menu(byId("metric"), METRIC_OPTIONS, metric, choose("metric"));

  const rows = ranking(scope, metric);
  const baseline = rows.find((row) => row.system === row.baseline);
  redraw(byId("board"), location.hash, () => boardContent(rows, baseline));
  drawCaptions(rows, baseline, metric);
  drawGrids(rows, baseline, metric);

  const table = RUN.leaderboard.tables.find(
    (each) => each.language === scope && each.metrics.includes(metric),
  );
  for (const button of byId("copy-board").querySelectorAll("button")) {
    const what = `the paper’s table, with ${counted(table.metrics.length, "metric")}`;
    Object.assign(
      button,
      copying(what, () => table[button.value]),
    );
  }
}
