// An event's summaries side by side: several systems in one language, or one system in all.

const SUMMARIZED = [...LANGUAGES.values()]
  .filter((each) => each.summarized)
  .map((each) => each.code);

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

function columns(event, { across, language, systems, system, metric }) {
  if (across === "systems") {
    const cards = systems.map((name) => summaryCard(event, name, language, name, metric));
    return [cards, referenceCard(event, language)];
  }
  return SUMMARIZED.filter((code) => code in event.titles).map((code) => {
    const card = summaryCard(event, system, code, LANGUAGES.get(code).name, metric);
    return html("div", { class: "stack" }, card, referenceCard(event, code));
  });
}

function articleItem(event, { language, name, title, date }) {
  const opening = pressable(() => openSource(event, { language, article: name }));
  const link = html("span", { ...opening, ...writtenIn(language) }, title || name);
  return html("li", {}, link, " ", html("small", { dir: "ltr" }, day(date)));
}

async function showEvent(view) {
  const wanted = view.event;
  const event = await unpack(wanted);
  if (wanted !== view.event) return;
  const language = [view.language, ...SUMMARIZED, ...LANGUAGES.keys()].find(
    (code) => code in event.titles,
  );
  const lack =
    language !== view.language && ` It has none in ${LANGUAGES.get(view.language).name}.`;
  const articles = articlesIn(event, language);
  const dates = articles
    .map((article) => article.date)
    .filter(present)
    .sort();
  const period = dates.length
    ? `, ${DAY.formatRange(new Date(dates[0]), new Date(dates.at(-1)))}`
    : "";
  dress(byId("headline"), writtenIn(language), event.titles[language] || event.name);
  fill(
    byId("about"),
    html("bdi", {}, event.name),
    `: ${counted(articles.length, "article")}${period}.`,
    lack,
  );
  fill(byId("cards"), columns(event, { ...view, language }));
  dress(
    byId("articles"),
    { dir: writtenIn(language).dir },
    articles.map((each) => articleItem(event, each)),
  );
}

// Returns a function that changes the view.
function startSummaries(view, onChange) {
  const names = systemsInOrder();
  const options = names.map((name) => [name, name]);
  Object.assign(view, { systems: names.slice(0, METRICS.length ? 2 : 3), system: names[0] });
  const refreshPicker = startPicker(view, (event) => change({ event }));

  function change(changed) {
    Object.assign(view, changed);
    if (changed.across) offerChoices();
    if (changed.language) refreshPicker();
    onChange();
    showEvent(view);
  }

  function offerChoices() {
    const bySystem = view.across === "systems";
    const languages = bySystem ? SUMMARIZED.map(languageOption) : [];
    chips(byId("language"), languages, [view.language], (language) => change({ language }));
    if (bySystem)
      chips(
        byId("systems"),
        options,
        view.systems,
        (...systems) => change({ systems }),
        "checkbox",
      );
    else chips(byId("systems"), options, [view.system], (system) => change({ system }));
  }

  const ways =
    SUMMARIZED.length > 1
      ? [
          ["systems", "Systems"],
          ["languages", "Languages"],
        ]
      : [];
  chips(byId("across"), ways, [view.across], (across) => change({ across }));
  offerChoices();
  showEvent(view);
  return change;
}
