// The one state of the page is its address. A control only changes that, and `draw` shows it.

const askedFor = () => new URLSearchParams(location.hash.slice(1));

// What the address lacks or has wrong takes its default.
function readView() {
  const asked = askedFor();
  const one = (key, allowed, ...defaults) =>
    [asked.get(key), ...defaults, allowed[0]].find((value) => allowed.includes(value));
  const some = (key, allowed, defaults) => {
    const given = asked.getAll(key);
    const isGiven = given.some((value) => value === "" || allowed.includes(value));
    return allowed.filter((value) => (isGiven ? given : defaults).includes(value));
  };
  const number = (key) => (/^\d+$/.test(asked.get(key)) ? Number(asked.get(key)) : null);

  const language = one("language", SUMMARIZED, navigator.language.split("-")[0], "en");
  const systems = some("systems", SYSTEMS, SYSTEMS.slice(0, METRICS.length ? 2 : 3));
  const nearest = distinct([language, "en", ...SUMMARIZED]).filter((c) => SUMMARIZED.includes(c));
  const languages = some("languages", SUMMARIZED, nearest.slice(0, 3));
  const across = one("across", SUMMARIZED.length > 1 ? ["systems", "languages"] : ["systems"]);
  const order = one("order", SCORED.length > 1 ? ["name", "difference"] : ["name"]);
  // That of the headline and the list of articles.
  const mainLanguage =
    across === "systems" || languages.includes(language) ? language : (languages[0] ?? language);
  const scoredHere = SCORED.filter((name) => hasScores(name, mainLanguage));
  const over = one("over", ["one", "all"], scoredHere.length > 1 ? "one" : "all");
  // The difference is between two of the systems that are on show, if two of those have scores.
  const alone = across === "languages" && SCORED.find((name) => name === asked.get("system"));
  const shown = [alone, ...systems].filter((name) => SCORED.includes(name));
  const usable = distinct([...shown, ...SCORED]).filter(
    (name) => over === "all" || scoredHere.includes(name),
  );
  const pairable = distinct([...usable.slice(0, 2), ...shown, ...SCORED]).filter(
    (name, at) => at < 2 || shown.includes(name),
  );
  const a = alone || one("a", pairable, ...pairable.filter((name) => name !== asked.get("b")));
  const b = one(
    "b",
    pairable.filter((name) => name !== a),
  );
  const isOn = (key) => ["true", "1"].includes(asked.get(key));
  return {
    event: asked.get("event"),
    language,
    scope: one("scope", SCOPES),
    metric: one("metric", METRICS, MAIN_METRIC),
    across,
    systems,
    system: one("system", SYSTEMS, order === "difference" ? a : systems[0]),
    languages,
    mainLanguage,
    reference: number("reference") || 1,
    shared: isOn("shared"),
    whole: isOn("whole"),
    search: asked.get("search") ?? "",
    order,
    a,
    b,
    over,
    // The open source: an article, the sentence that was chosen and its language, and the one read.
    article: asked.get("article"),
    sentence: number("sentence"),
    in: one("in", [...LANGUAGES.keys()], language),
    read: asked.get("read"),
  };
}

const NO_SOURCE = { article: null, sentence: null, in: null, read: null };
let shownEvent;

// The event and the language are always written, since their defaults differ between readers.
function addressWith(changed) {
  const asked = askedFor();
  const { event, language, order, a, b } = readView();
  const standing = { event: ENTRIES.has(event) ? event : shownEvent, language, at: "summaries" };
  // The default pair would change with the systems on show.
  if (order === "difference") Object.assign(standing, { a, b });
  if (!byId("source").open) Object.assign(standing, NO_SOURCE);
  for (const [key, value] of Object.entries({ ...standing, ...changed })) {
    if (Array.isArray(value)) {
      asked.delete(key);
      for (const item of value.length ? value : [""]) asked.append(key, item);
    } else if (present(value) && value !== "") asked.set(key, value);
    else asked.delete(key);
  }
  if (asked.get("at") === "summaries" && asked.has("event")) asked.delete("at");
  return `#${asked}`;
}

const keepScroll = (address) =>
  history.replaceState({ ...history.state, scroll: scrollY }, "", address);

// A step that Back undoes.
function change(changed, marks = {}) {
  keepScroll();
  history.pushState({ ...marks, scroll: scrollY }, "", addressWith(changed));
  return draw();
}

// A correction of the present step.
function amend(changed, marks = {}) {
  history.replaceState({ ...history.state, ...marks }, "", addressWith(changed));
  return draw();
}

// Attributes of a link to a section, which keeps the rest of the view.
const leadingTo = (at, changed = {}) => ({
  href: addressWith({ ...NO_SOURCE, ...changed, at }),
  async onclick(click) {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    await change({ ...changed, at });
    byId(at).focus({ preventScroll: true });
    byId(at).scrollIntoView();
    keepScroll();
  },
});
