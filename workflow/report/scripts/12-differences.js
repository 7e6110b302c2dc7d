// How far one system is ahead of another in each event, as an order of the events and as a plot.

const MOST_BARS = 100;
const allScores = lastOf(() => ofEveryBatch("scores"));
const mean = (values) => sum(values) / values.length;

// By each event's index: the mean over the languages in which both have a score, or else null.
const differences = lastOf(async (metric, a, b, languages) =>
  (await allScores()).flatMap((columns, batch) => {
    const column = (...key) =>
      columns.find((own) => key.every((part, at) => own[at] === part))?.[3];
    const pairs = languages.map((code) => [column(metric, a, code), column(metric, b, code)]);
    return BATCHES[batch].events.map((_, at) => {
      const both = pairs
        .map((pair) => pair.map((own) => own?.[at]))
        .filter((v) => v.every(present));
      return both.length ? mean(both.map(([one, other]) => one - other)) : null;
    });
  }),
);

// The first system's worst event comes first, and those without a difference last.
async function byDifference(entries, { metric, a, b, mainLanguage, over }) {
  const found = await differences(metric, a, b, over === "all" ? SUMMARIZED : [mainLanguage]);
  const lead = ({ difference }) => (present(difference) ? signOf(metric) * difference : Infinity);
  return entries
    .map((entry) => ({ ...entry, difference: found[entry.index] }))
    .sort((one, other) => lead(one) - lead(other) || 0);
}

// A bar for each event, in a box one unit wide for each, whose heights are the differences.
function differencePlot(entries, current, metric) {
  const ends = [entries[0].difference, entries.at(-1).difference, 0];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const gap = entries.length > MOST_BARS ? 0 : 0.1;
  const y = (value) => (100 * (high - value)) / (high - low || 1);
  const bar = ({ difference }, at) =>
    `M${at + gap} ${y(0)}V${y(difference)}h${1 - 2 * gap}V${y(0)}`;
  const bars = (kind, sign) => {
    const own = entries.map((entry, at) => (sign * entry.difference > 0 ? bar(entry, at) : ""));
    return svg("path", { class: kind, d: own.join("") });
  };
  const entryAt = (pointer) => {
    const { left, width } = pointer.currentTarget.getBoundingClientRect();
    const at = Math.floor((entries.length * (pointer.clientX - left)) / width);
    return entries[Math.min(Math.max(at, 0), entries.length - 1)];
  };
  const tooltip = svg("title");
  const pointing = {
    onclick: (click) => change({ event: entryAt(click).name }),
    onmousemove: (move) =>
      fill(tooltip, `${entryAt(move).name}: ${signed(entryAt(move).difference)}`),
  };
  const label = `Differences by event, from ${signed(low)} to ${signed(high)}`;
  return [
    html("div", { class: "scale" }, html("span", {}, signed(high)), html("span", {}, signed(low))),
    svg(
      "svg",
      {
        role: "img",
        "aria-label": label,
        viewBox: `0 0 ${entries.length} 100`,
        preserveAspectRatio: "none",
        ...pointing,
      },
      tooltip,
      current >= 0 && svg("rect", { class: "current", x: current, width: 1, height: 100 }),
      bars("behind", -signOf(metric)),
      bars("ahead", signOf(metric)),
      svg("line", { x2: entries.length, y1: y(0), y2: y(0) }),
    ),
  ];
}

function tally(entries, shown, { a, b, over, metric }, isSearched) {
  const count = (sign) =>
    entries.filter(({ difference }) => Math.sign(difference) === sign * signOf(metric)).length;
  return [
    isSearched && "Among the events that the search found, ",
    html("bdi", {}, a),
    " is behind ",
    html("bdi", {}, b),
    ` in ${counted(count(-1), "event")}, level in ${count(0).toLocaleString("en")} and ahead in ` +
      `${count(1).toLocaleString("en")}. The mean is ${signed(mean(entries.map((e) => e.difference)))}`,
    shown ? `, and this event has ${signed(shown.difference)}.` : ".",
    over === "all" && " Each is a mean over the languages in which both have a score.",
    " Choose a bar to see its event.",
  ];
}

function drawDifferences(view, { listed, found }) {
  const { a, b, over, order } = view;
  const orders = SCORED.length > 1 && EVENTS.length > 1 ? ["name", "difference"] : [];
  const options = orders.map((each) => [each, `by ${each}`]);
  const systems = distinct([a, b, ...view.systems]);
  chips(byId("order"), options, order, (order) =>
    change(order === "name" ? { order, a: null, b: null } : { order, event: null, a, b, systems }),
  );
  byId("differences").hidden = order !== "difference";
  if (order !== "difference") return;

  const others = view.systems.filter((name) => name !== a && name !== b);
  const compare = (pair) =>
    change({ ...pair, system: pair.a, systems: distinct([pair.a, pair.b, ...others]) });
  menu(byId("a"), SCORED.map(named), a, (name) => compare({ a: name, b: name === b ? a : b }));
  menu(byId("b"), SCORED.map(named), b, (name) => compare({ a: name === a ? b : a, b: name }));
  menu(byId("by"), METRIC_OPTIONS, view.metric, (metric) => change({ metric }));
  const scopes = [
    ["one", languageName(view.mainLanguage)],
    ["all", "All languages"],
  ];
  chips(byId("over"), scopes.slice(0, SUMMARIZED.length), over, (over) => change({ over }));

  const entries = listed.filter((entry) => present(entry.difference));
  const current = entries.findIndex((entry) => entry.name === view.event);
  fill(byId("plot"), entries.length > 0 && differencePlot(entries, current, view.metric));
  fill(
    byId("tally"),
    entries.length
      ? tally(entries, entries[current], view, found < EVENTS.length && found > 0)
      : "No event has a score of both.",
  );
  for (const [id, entry] of Object.entries({ worst: entries[0], best: entries.at(-1) })) {
    Object.assign(byId(id), { disabled: !entry, onclick: () => change({ event: entry.name }) });
  }
}
