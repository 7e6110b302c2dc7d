// Drawing the whole page from its address, at the start and whenever that changes.

const SCROLL_REST_MS = 150;
let latestDrawing = 0;

// What the view needs that may have to be unpacked or loaded.
async function gather(view) {
  const events = await listing(view).catch((error) => ({ listed: EVENTS, error }));
  const entry = ENTRIES.get(view.event) ?? events.listed[0];
  const event = await loadEvent(entry).catch((error) => ({ ...entry, error }));
  return { events, event, error: events.error ?? event.error };
}

async function draw() {
  const [view, drawing] = [readView(), ++latestDrawing];
  clearTimeout(pendingClick);
  byId("summaries").setAttribute("aria-busy", true);
  if (METRICS.length) drawLeaderboard(view);
  drawControls(view);

  const { events, event, error } = await gather(view);
  if (drawing !== latestDrawing) return;
  const isUnknown = view.event !== null && !ENTRIES.has(view.event);
  const unknown = isUnknown && `This report has no event “${isolated(view.event)}”.`;
  fill(byId("trouble"), error?.message ?? unknown);
  byId("shown").hidden = Boolean(error);
  shownEvent = view.event = event.name;
  drawPicker(view, events, event);
  drawDifferences(view, events);
  if (!error) drawEvent(view, event);
  drawSource(view, !error && !isUnknown && event);
  for (const link of document.querySelectorAll("nav a")) {
    Object.assign(link, leadingTo(link.dataset.section));
  }
  byId("summaries").setAttribute("aria-busy", false);
}

// The browser cannot find the place itself, since the page is drawn after it has loaded.
function returnToPlace(scroll) {
  const asked = askedFor();
  const section = asked.get("at") ?? (asked.has("event") ? "summaries" : location.hash.slice(1));
  if (present(scroll)) scrollTo(0, scroll);
  else if (section) byId(section)?.scrollIntoView();
}

function rememberPlace() {
  let resting;
  const remember = () => {
    const isReading = byId("summaries").getBoundingClientRect().top < innerHeight / 4;
    const address = isReading && askedFor().get("at") === "leaderboard" ? addressWith({}) : null;
    history.replaceState({ ...history.state, scroll: scrollY }, "", address);
  };
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(remember, SCROLL_REST_MS);
  });
}

addEventListener("hashchange", async () => {
  const isTyped = history.state === null;
  await draw();
  if (isTyped) returnToPlace();
});
addEventListener("pageshow", (showing) => showing.persisted && draw());
await draw();
returnToPlace(history.state?.scroll);
history.replaceState({ ...history.state }, "");
rememberPlace();
