// The run's data, as polysum.report wrote it into the page and into the files beside it.

const RUN = JSON.parse(byId("run").textContent);

const LANGUAGES = new Map(
  RUN.languages.sort((a, b) => naturally(a.name, b.name)).map((each) => [each.code, each]),
);
const SUMMARIZED = [...LANGUAGES.keys()].filter((code) => LANGUAGES.get(code).summarized);
const languageName = (code) => LANGUAGES.get(code).name;
const languageOption = (code) => [code, languageName(code)];
const writtenIn = (code) => ({ lang: code, dir: LANGUAGES.get(code).dir });
const spaceIn = (code) => (["zh", "ja"].includes(code) ? "" : " ");

function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

async function loadPart(name) {
  if (!RUN.folder) return unpack(byId(name).textContent);
  const script = html("script", { src: `${RUN.folder}/${name}.js` });
  await new Promise((done) => {
    script.onload = script.onerror = done;
    document.head.append(script);
  });
  script.remove();
  if (script.dataset.packed) return unpack(script.dataset.packed);
  throw new Error(
    `${RUN.folder}/${name}.js cannot be loaded. This report is large, so the folder ` +
      `${RUN.folder} of the same run must stay beside it.`,
  );
}

// Remember an asynchronous function's last result, unless it failed.
function lastOf(compute) {
  let last = {};
  return (...given) => {
    const key = JSON.stringify(given);
    if (last.key !== key) {
      last = { key, result: compute(...given) };
      last.result.catch(() => (last = {}));
    }
    return last.result;
  };
}

const BATCHES = await unpack(byId("catalog").textContent);
// An event's entry has its `index` in the order of the batches.
const EVENTS = BATCHES.flatMap((batch) =>
  batch.events.map(([name, titles, part]) => ({ name, titles, part: `${batch.name}/${part}` })),
)
  .map((entry, index) => ({ ...entry, index }))
  .sort((a, b) => naturally(a.name, b.name));
const ENTRIES = new Map(EVENTS.map((entry) => [entry.name, entry]));

const ofEveryBatch = (kind) =>
  Promise.all(BATCHES.map((batch) => loadPart(`${batch.name}/${batch[kind]}`)));

const eventsInPart = lastOf(loadPart);

async function loadEvent(entry) {
  const held = await eventsInPart(entry.part);
  return { ...entry, ...held.find((event) => event.name === entry.name) };
}

const articlesIn = (event, code) => event.articles.filter((each) => each.language === code);

// A place is a sentence's { language, article, position }.
const articleAt = (event, place) =>
  articlesIn(event, place.language).find((each) => each.name === place.article);

// By language, for each translation of the article: the positions that the sentence is linked to,
// how many sentences of its own language the link holds, and whether the aligner is unsure.
function counterparts(event, { language, article, position }) {
  const found = new Map();
  for (const [linked, source, target, sources, targets, unsure] of event.links) {
    if (linked !== article || ![source, target].includes(language)) continue;
    const [other, own, positions] =
      source === language ? [target, sources, targets] : [source, targets, sources];
    if (own.includes(position)) found.set(other, { positions, joins: own.length, unsure });
    else if (!found.has(other)) found.set(other, { positions: [] });
  }
  return found;
}

// The places of the sentences in other articles that say the same.
function supportOf(event, { language, article, position }) {
  const isOwn = (row) => row[0] === language && row[1] === article && row[2] === position;
  const others = event.support.find(isOwn)?.[3] ?? [];
  return others.map(([article, position]) => ({ language, article, position }));
}
