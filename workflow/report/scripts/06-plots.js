// A score against each axis of a system's grid, for the leaderboard's metric and language.

const LINE_STYLES = 5;

function gridLine(rows, { x, y }, isJoined) {
  const bar = (kind, at, low, high) =>
    svg("line", { class: kind, x1: x(at), x2: x(at), y1: y(low), y2: y(high) });
  const mark = (row, at) => {
    const before = isJoined && rows[at - 1];
    return [
      before && svg("line", { x1: x(at - 1), x2: x(at), y1: y(before.mean), y2: y(row.mean) }),
      bar("interval", at, row.low, row.high),
      row.seeds > 1 && bar("spread", at, row.mean - row.seed_sd, row.mean + row.seed_sd),
      svg(
        "circle",
        { cx: x(at), cy: y(row.mean), r: 4 },
        svg("title", {}, `${row.system}: ${score(row.mean)}`),
      ),
    ];
  };
  return rows.map((row, at) => row && mark(row, at));
}

function gridPlot(grid, rows, baseline, metric) {
  const rowOf = (name) => rows.find((row) => row.system === name);
  const lines = Object.entries(grid.lines).map(([label, names]) => [label, names.map(rowOf)]);
  const shown = lines.flatMap(([, own]) => own).filter(present);
  if (!shown.length) return null;
  const level = baseline ? [{ low: baseline.mean, high: baseline.mean }] : [];
  const scale = axisFor([...shown, ...level]);
  const y = (value) => `${100 - parseFloat(scale.x(value))}%`;
  const x = (at) => `${(100 * (at + 0.5)) / grid.values.length}%`;
  const across = (value, kind) => svg("line", { class: kind, x2: "100%", y1: y(value), y2: y(value) });
  const style = (index) => `line-${index % LINE_STYLES}`;
  const drawn = ([, own], index) => {
    const shift = (0.3 * (index - (lines.length - 1) / 2)) / lines.length;
    const places = { x: (at) => x(at + shift), y };
    return svg("g", { class: style(index) }, gridLine(own, places, grid.is_numeric));
  };
  const title = `${grid.system}: ${metricName(metric)} by ${grid.name}`;
  const keys = lines.map(([label], at) => label && html("span", { class: `key ${style(at)}` }, label));
  return html(
    "figure",
    {},
    html("figcaption", {}, html("b", {}, title), keys.filter(Boolean)),
    svg(
      "svg",
      { role: "img", "aria-label": `${title}. The table has the values.` },
      scale.ticks.map((tick) => [
        across(tick, "grid"),
        svg("text", { x: -8, y: y(tick), dy: 4, "text-anchor": "end" }, tick.toFixed(scale.decimals)),
      ]),
      baseline && across(baseline.mean, "baseline"),
      grid.values.map((value, at) =>
        svg("text", { x: x(at), y: "100%", dy: 18, "text-anchor": "middle" }, value),
      ),
      lines.map(drawn),
    ),
  );
}

function drawGrids(rows, baseline, metric) {
  const plots = RUN.leaderboard.grids.map((grid) => gridPlot(grid, rows, baseline, metric));
  fill(byId("grids"), plots);
}
