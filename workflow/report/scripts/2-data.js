// The run's data, as polysum.report wrote it into the page.

const RUN = JSON.parse(byId("run").textContent);

const LANGUAGES = new Map(
  RUN.languages.sort((a, b) => naturally(a.name, b.name)).map((each) => [each.code, each]),
);
const languageOption = (code) => [code, LANGUAGES.get(code).name];
const writtenIn = (code) => ({ lang: code, dir: LANGUAGES.get(code).dir });

const EVENTS = [...document.querySelectorAll("script[data-event]")]
  .map((holder) => ({ ...JSON.parse(holder.dataset.event), holder }))
  .sort((a, b) => naturally(a.name, b.name));

async function unpack({ name, titles, holder }) {
  const bytes = Uint8Array.from(atob(holder.textContent), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return { name, titles, ...(await new Response(stream).json()) };
}

const articlesIn = (event, code) => event.articles.filter((each) => each.language === code);

// A place is a sentence's { language, article, position }.
const articleAt = (event, place) =>
  articlesIn(event, place.language).find((each) => each.name === place.article);

// By language, the positions of the sentence itself and of those that are linked to it.
function counterparts(event, { language, article, position }) {
  const found = new Map([[language, [position]]]);
  for (const [linked, source, target, sources, targets] of event.links) {
    if (linked !== article) continue;
    if (source === language && sources.includes(position)) found.set(target, targets);
    if (target === language && targets.includes(position)) found.set(source, sources);
  }
  return found;
}

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
const day = (date) => date && DAY.format(new Date(date));
