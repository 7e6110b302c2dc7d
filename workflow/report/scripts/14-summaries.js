// An event's summaries side by side: several systems in one language, or one system in several.

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

function drawControls(view) {
  const choose = (key) => (value) => change({ [key]: value });
  const [languages, systems] = [SUMMARIZED.map(languageOption), SYSTEMS.map(named)];
  const ways = [
    ["systems", "Systems"],
    ["languages", "Languages"],
  ];
  chips(byId("across"), ways.slice(0, languages.length), view.across, choose("across"));
  if (view.across === "systems") {
    chips(byId("language"), languages, view.language, choose("language"));
    chips(byId("systems"), systems, view.systems, choose("systems"), "checkbox");
  } else {
    chips(byId("language"), languages, view.languages, choose("languages"), "checkbox");
    chips(byId("systems"), systems, view.system, choose("system"));
  }
  toggle(byId("shared"), view.shared, choose("shared"));
  toggle(byId("whole"), view.whole, choose("whole"));
  byId("cards").classList.toggle("whole", view.whole);
}

function columns(event, view, language) {
  if (view.across === "systems") {
    const pair = view.order === "difference" ? [view.a, view.b] : [];
    const systems = distinct([...pair, ...view.systems]).filter((name) =>
      view.systems.includes(name),
    );
    return [
      systems.map((name) => summaryCard(event, view, name, language, name)),
      referenceCard(event, view, view.systems, language),
    ];
  }
  return view.languages.map((code) =>
    html(
      "div",
      { class: "stack" },
      summaryCard(event, view, view.system, code, languageName(code)),
      referenceCard(event, view, [view.system], code),
    ),
  );
}

function articleItem(article) {
  const { language, name, title, number } = article;
  const place = { language, article: name, position: null };
  const opening = pressable(() => openSource(place));
  const link = html("span", { ...opening, ...writtenIn(language) }, title || name);
  places.set(link, place);
  return html("li", { value: number }, link, " ", citation(article));
}

function periodOf(articles) {
  const dates = articles.flatMap((article) => article.date ?? []).sort();
  return dates.length ? `, ${DAY.formatRange(new Date(dates[0]), new Date(dates.at(-1)))}` : "";
}

function drawEvent(view, event) {
  const language = [view.mainLanguage, ...SUMMARIZED, ...LANGUAGES.keys()].find(
    (code) => code in event.titles,
  );
  const articles = articlesIn(event, language);
  dress(byId("headline"), writtenIn(language), event.titles[language] || event.name);
  fill(
    byId("about"),
    html("bdi", {}, event.name),
    `: ${counted(articles.length, "article")}${periodOf(articles)}.`,
    language !== view.mainLanguage && ` It has none in ${languageName(view.mainLanguage)}.`,
  );
  const cardsView = { ...view, ...NO_SOURCE, search: null, scope: null };
  // A system may write in a language in which the event has no articles.
  const isSummarized = event.summaries.some((each) => each.language === view.mainLanguage);
  const shown = isSummarized ? view.mainLanguage : language;
  redraw(byId("cards"), cardsView, () => columns(event, view, shown));
  byId("sentence-hint").hidden = !shownSentences().length;
  byId("shared-key").hidden = !view.shared || !byId("cards").querySelector(".reference");
  redraw(byId("articles"), [event.name, language], () => articles.map(articleItem));
  byId("articles").dir = writtenIn(language).dir;
}
