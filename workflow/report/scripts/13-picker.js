// The choice of event: a list, a search that narrows it, and steps through it.

// A list of thousands is slow to open, so it holds this many on each side of the event on show.
const LISTED_AROUND = 150;
// A search waits for a pause, so that its first letters do not carry the reader off.
const TYPING_MS = 300;
let typing;

// The events in the view's order. A search that finds nothing leaves them all.
async function listing(view) {
  const found = await matching(view.search, view.mainLanguage);
  const entries = found.length ? found : EVENTS;
  const listed = view.order === "difference" ? await byDifference(entries, view) : entries;
  return { listed, found: found.length };
}

// A word that is typed with pauses is one step. If it ends in a miss, the event of its start returns.
async function search() {
  clearTimeout(typing);
  const [wanted, timer, view] = [byId("search").value.trim(), typing, readView()];
  if (!view.search) fill(byId("matches"), wanted && "Searching…");
  // Drawing says what has failed to load.
  const { listed, found } = await listing({ ...view, search: wanted }).catch(() => ({}));
  if (timer !== typing) return;
  typing = null;
  if (wanted === view.search) return draw();
  const isSameWord = wanted.startsWith(view.search) && wanted[view.search.length] !== " ";
  const earlier = isSameWord && history.state?.searchedFrom;
  const start = earlier || shownEvent;
  const top = found ? listed.reduce((most, { rank = 0 }) => Math.max(most, rank), 0) : 0;
  const best = found ? listed.filter(({ rank = 0 }) => rank === top) : [];
  const event = !found || best.some(({ name }) => name === start) ? start : best[0].name;
  (earlier ? amend : change)({ search: wanted, event }, { searchedFrom: wanted && start });
}

function eventOptions(listed, at, language) {
  const [from, to] = [Math.max(at - LISTED_AROUND, 0), at + LISTED_AROUND + 1];
  const option = ({ name, titles, difference }) => {
    const title = titles[language] ?? Object.values(titles)[0];
    const parts = [present(difference) && signed(difference), name, title];
    return [name, parts.filter(Boolean).map(isolated).join(" · ")];
  };
  const more = (count) => (count > 0 ? [[null, `… ${counted(count, "more event")}`]] : []);
  return [...more(from), ...listed.slice(from, to).map(option), ...more(listed.length - to)];
}

function drawPicker(view, { listed, found }, event) {
  const isShown = (entry) => entry.name === event.name;
  const entries = listed.some(isShown) ? listed : [event, ...listed];
  const select = byId("event");
  select.dir = writtenIn(view.mainLanguage).dir;
  const options = eventOptions(entries, entries.findIndex(isShown), view.mainLanguage);
  menu(select, options, event.name, (event) => change({ event }));
  for (const button of document.querySelectorAll("[data-step]")) {
    button.onclick = () => {
      const now = ENTRIES.get(readView().event) ?? event;
      const at =
        entries.findIndex((entry) => entry.name === now.name) + Number(button.dataset.step);
      change({ event: entries.at(at % entries.length).name });
    };
  }

  const box = byId("search");
  if (!typing && box.value.trim() !== view.search) box.value = view.search;
  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_MS);
  };
  box.onkeydown = (press) => press.key !== "Enter" || search();
  const article = view.search && matchingArticle(event, view.search, view.mainLanguage);
  const where = article?.language !== view.mainLanguage && article?.language;
  const hits = [
    `${found?.toLocaleString("en")} of ${counted(EVENTS.length, "event")}`,
    article ? `. Here${where ? `, in ${languageName(where)}` : ""}: ` : null,
    article ? html("q", {}, html("bdi", writtenIn(article.language), article.title)) : null,
  ];
  const miss = found === 0 && `No event has “${isolated(view.search)}” in its name or a headline.`;
  fill(byId("matches"), view.search !== "" && (found ? hits : miss)).classList.toggle(
    "alert",
    !found,
  );
  byId("picker").hidden = byId("steps").hidden = EVENTS.length < 2;
}
