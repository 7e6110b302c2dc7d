// Drawing the whole page from its address, at the start and whenever that changes.

const SCROLL_REST_MS = 150;
let latestDrawing = 0;
let resting;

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

function askedSection() {
  const asked = askedFor();
  return asked.get("at") ?? (asked.has("event") ? "summaries" : location.hash.slice(1));
}

// The browser cannot find the place itself, since the page is drawn after it has loaded.
function returnToPlace(scroll) {
  if (present(scroll)) scrollTo(0, scroll);
  else if (askedSection()) byId(askedSection())?.scrollIntoView();
}

// The section that the address names while its start is in view, and else the one being read.
function sectionInView() {
  const top = (id) => byId(id)?.getBoundingClientRect().top;
  const named = askedSection();
  if (top(named) > -1 && top(named) < innerHeight / 2) return named;
  const sections = [...document.querySelectorAll("main > section")].map(({ id }) => id);
  // The last section may be too short to come to the top.
  const isAtFoot = scrollY > 0 && scrollY + innerHeight > document.body.offsetHeight - 1;
  if (isAtFoot && top(named) > -1) return named;
  return sections.findLast((id) => top(id) < innerHeight / 4) ?? sections[0];
}

function rememberPlace() {
  const at = sectionInView();
  const isStale = location.hash !== "" && at !== askedSection();
  keepScroll(isStale ? addressWith({ at }) : null);
}

async function drawInPlace() {
  const scroll = history.state?.scroll;
  clearTimeout(resting);
  const drawing = latestDrawing + 1;
  await draw();
  if (drawing === latestDrawing) returnToPlace(scroll);
}

// The browser would go back to its place before the page has its new height.
history.scrollRestoration = "manual";
addEventListener("popstate", drawInPlace);
addEventListener("pageshow", (showing) => showing.persisted && drawInPlace());
await drawInPlace();
keepScroll();
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(rememberPlace, SCROLL_REST_MS);
});
