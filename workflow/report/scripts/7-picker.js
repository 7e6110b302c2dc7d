// The choice of event: a list, a search that narrows it, and steps through it.

const SEARCHABLE_FROM = 8;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const titleIn = (event, language) => event.titles[language] ?? Object.values(event.titles)[0];

// `view` holds the event and language that are shown. Returns a function that refreshes the list.
function startPicker(view, onChoice) {
  const [search, list] = [byId("search"), byId("event")];
  const searched = EVENTS.map((event) => folded([event.name, ...Object.values(event.titles)].join(" ")));
  let matches = EVENTS;

  function refresh() {
    const label = (event) => [event.name, titleIn(event, view.language)].filter(Boolean).join(": ");
    fill(list, matches.map((event) => new Option(label(event), event.name)));
    list.selectedIndex = matches.indexOf(view.event);
    fill(byId("matches"), search.value ? `${matches.length} of ${counted(EVENTS.length, "event")}` : null);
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
  search.hidden = EVENTS.length < SEARCHABLE_FROM;
  byId("picker").hidden = EVENTS.length < 2;
  refresh();
  return refresh;
}
