// The choice of event: a list, a search that narrows it, and steps through it.

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
// What <bdi> does, where there can be no markup.
const isolated = (text) => `\u2068${text}\u2069`;
const titleIn = (event, language) => event.titles[language] ?? Object.values(event.titles)[0];

// `view` holds the event and language that are shown. Returns a function that refreshes the list.
function startPicker(view, onChoice) {
  const [search, list] = [byId("search"), byId("event")];
  const searched = EVENTS.map((event) =>
    folded([event.name, ...Object.values(event.titles)].join(" ")),
  );
  let matches = EVENTS;

  function refresh() {
    const parts = (event) => [event.name, titleIn(event, view.language)].filter(Boolean);
    const option = (event) => new Option(parts(event).map(isolated).join(" · "), event.name);
    dress(list, { dir: writtenIn(view.language).dir }, matches.map(option));
    list.selectedIndex = matches.indexOf(view.event);
    fill(
      byId("matches"),
      search.value ? `${matches.length} of ${counted(EVENTS.length, "event")}` : null,
    );
  }

  function choose(at) {
    if (!matches.length) return;
    list.selectedIndex = (at + matches.length) % matches.length;
    onChoice(matches[list.selectedIndex]);
  }

  search.oninput = () => {
    const words = folded(search.value).split(/\s+/);
    matches = EVENTS.filter((_, at) => words.every((word) => searched[at].includes(word)));
    refresh();
    if (list.selectedIndex < 0) choose(0);
  };
  list.onchange = () => choose(list.selectedIndex);
  byId("previous").onclick = () => choose(list.selectedIndex - 1);
  byId("next").onclick = () => choose(list.selectedIndex + 1);
  byId("picker").hidden = EVENTS.length < 2;
  refresh();
  return refresh;
}
