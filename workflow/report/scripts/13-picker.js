// The choice of event: a list, a search that narrows it, and steps through it.

// A list of thousands is slow to open, so it holds this many on each side of the event on show.
const LISTED_AROUND = 150;
// A search waits for a pause, so that its first letters do not carry the reader off.
const TYPING_MS = 300;
let typing;

// The events in the view's order. A search that finds nothing leaves them all.
async function listing(view) {
  const found = await matching(view.search);
  const entries = found.length ? found : EVENTS;
  const listed = view.order === "difference" ? await byDifference(entries, view) : entries;
  return { listed, found: found.length };
}

async function search() {
  clearTimeout(typing);
  const [wanted, timer] = [byId("search").value.trim(), typing];
  if (!askedFor().has("search")) fill(byId("matches"), wanted && "Searching…");
  // Drawing says what has failed to load.
  const { listed, found } = await listing({ ...readView(), search: wanted }).catch(() => ({}));
  if (timer !== typing) return;
  typing = null;
  if (!found || listed.some((entry) => entry.name === shownEvent)) amend({ search: wanted });
  else change({ search: wanted, event: listed[0].name });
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

function drawPicker(view, { listed, found }) {
  const at = listed.findIndex((entry) => entry.name === view.event);
  const select = byId("event");
  select.dir = writtenIn(view.language).dir;
  menu(select, eventOptions(listed, at, view.language), view.event, (event) => change({ event }));
  const step = (by) => () => {
    const now = listed.findIndex((entry) => entry.name === (readView().event ?? view.event));
    change({ event: listed.at(now < 0 ? 0 : (now + by) % listed.length).name });
  };
  byId("previous").onclick = step(-1);
  byId("next").onclick = step(1);

  const box = byId("search");
  if (!typing && box.value.trim() !== view.search) box.value = view.search;
  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_MS);
  };
  box.onkeydown = (press) => press.key !== "Enter" || search();
  const hits = `${found.toLocaleString("en")} of ${counted(EVENTS.length, "event")}`;
  const miss = `No event has “${isolated(view.search)}” in its name or a headline.`;
  fill(byId("matches"), view.search ? (found ? hits : miss) : null).classList.toggle("alert", !found);
  byId("picker").hidden = EVENTS.length < 2;
}
