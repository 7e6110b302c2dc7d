// One summary or reference, as a column of text.

const places = new WeakMap();
const shownSentences = () => [...byId("cards").querySelectorAll(".sentence")];

// Light up a sentence wherever it, or a sure translation of it, is shown.
function lightUp(event, place) {
  const linked = place && counterparts(event, place);
  linked?.set(place.language, { positions: [place.position] });
  for (const node of shownSentences()) {
    const { language, article, position } = places.get(node);
    const link = article === place?.article && linked.get(language);
    node.classList.toggle(
      "lit",
      Boolean(link && !link.unsure && link.positions.includes(position)),
    );
  }
}

function focusSentence(place) {
  const isThere = (node) => Object.keys(place).every((key) => places.get(node)[key] === place[key]);
  const listed = [...byId("articles").querySelectorAll("[role=button]")];
  const article = listed.find((node) => places.get(node).article === place.article);
  (shownSentences().find(isThere) ?? article ?? listed[0])?.focus();
}

const KINDS = {
  written: "Written, and checked against its source",
  translated: "A machine translation of its source",
};

function sentenceView(event, place, content, kind) {
  const [on, off] = [() => lightUp(event, place), () => lightUp(event, null)];
  const pointing = { onmouseenter: on, onfocus: on, onmouseleave: off, onblur: off };
  const opening = pressable(() => openSource(place));
  const marks = kind && { "data-kind": kind, title: KINDS[kind] };
  const node = html("span", { class: "sentence", ...marks, ...pointing, ...opening }, content);
  places.set(node, place);
  return node;
}

// A summary's paragraphs: its runs of sentences from one article.
function runsOf(event, { language, sentences }) {
  const runs = [];
  for (const [article, position, text, kind, from = language] of sentences) {
    const place = { language: from, article, position };
    const source = articleAt(event, place);
    if (runs.at(-1)?.source !== source) runs.push({ source, held: [] });
    runs.at(-1).held.push({ place, text, kind });
  }
  return runs;
}

const linesOf = (text) => text.split("\n").filter((line) => line.trim());

function cleanText(event, summary, isCited = false) {
  if (summary.text !== null) return linesOf(summary.text).join("\n");
  const runs = runsOf(event, summary);
  const paragraphs = runs.map(({ source, held }) => {
    const text = held.map((sentence) => sentence.text).join(spaceIn(summary.language));
    return isCited ? `${text} [${source.number}]` : text;
  });
  const sources = distinct(runs.map((run) => run.source)).sort((a, b) => a.number - b.number);
  return [...paragraphs, ...(isCited ? [sources.map(citationText).join("\n")] : [])].join("\n\n");
}

function paragraphsOf(event, summary, marked) {
  if (summary.text !== null)
    return linesOf(summary.text).map((line) => html("p", {}, marked(line)));
  const sentence = ({ place, text, kind }) => [
    sentenceView(event, place, marked(text), kind),
    spaceIn(summary.language),
  ];
  return runsOf(event, summary).map(({ source, held }) =>
    html("p", { "data-article": source.number }, held.map(sentence)),
  );
}

function copyButtons(event, summary, what) {
  const plain = copying(what, () => cleanText(event, summary));
  const cited = copying(`${what}, with citations`, () => cleanText(event, summary, true));
  return [
    html("button", plain, "Copy"),
    summary.text === null &&
      html("button", { ...cited, "aria-label": "Copy with citations" }, "with citations"),
  ];
}

const lengthOf = ({ length, unit }) => counted(length, unit.slice(0, -1));

// `others` are the texts whose words are marked in this one, if the view asks for that.
function card(event, view, { kind, title, choices, facts, text, others, what }) {
  const paragraphs = text
    ? paragraphsOf(event, text, view.shared ? sharedWith(others) : String)
    : [];
  const key = JSON.stringify([event.name, text?.language, text?.system, text?.reference]);
  const prose = text && {
    class: "prose",
    tabindex: 0,
    "data-key": key,
    ...writtenIn(text.language),
  };
  return html(
    "article",
    { class: kind },
    html(
      "header",
      {},
      html("h4", {}, html("bdi", {}, title), choices),
      html("p", { class: "caption" }, between(" · ", facts)),
      paragraphs.length > 0 && html("div", { class: "copy" }, copyButtons(event, text, what)),
    ),
    paragraphs.length
      ? html("div", prose, paragraphs)
      : remark(text ? "It is empty." : "No summary of this event in this language."),
  );
}

const summaryOf = (event, system, language) =>
  event.summaries.find((each) => each.system === system && each.language === language);
const referencesIn = (event, code) => event.references.filter((each) => each.language === code);

function summaryCard(event, view, system, language, title) {
  const [text, metric] = [summaryOf(event, system, language), view.metric];
  const facts = text && [
    title !== system && html("bdi", {}, system),
    lengthOf(text),
    metric in text.scores && `${metricName(metric)} ${score(text.scores[metric])}`,
    !text.scored && "not scored: tuned or trained on this event",
    text.note,
    text.dropped > 0 && `${counted(text.dropped, "sentence")} dropped`,
  ];
  const others = referencesIn(event, language).map((each) => each.text);
  return card(event, view, {
    kind: "card",
    title,
    facts: facts ?? [],
    text,
    others,
    what: "the summary",
  });
}

function referenceCard(event, view, systems, language) {
  const references = referencesIn(event, language);
  if (!references.length) return null;
  const text = references[view.reference - 1] ?? references[0];
  const button = (other, at) =>
    html(
      "button",
      {
        "aria-pressed": String(other === text),
        "aria-label": `Reference ${at + 1}`,
        "data-key": `reference ${language} ${at}`,
        onclick: () => change({ reference: at + 1 }),
      },
      at + 1,
    );
  const summaries = systems.map((system) => summaryOf(event, system, language)).filter(present);
  return card(event, view, {
    kind: "card reference",
    title: "Reference",
    choices: references.length > 1 && references.map(button),
    facts: [
      view.across === "languages" && languageName(language),
      lengthOf(text),
      html("q", {}, html("bdi", {}, text.reference)),
    ],
    text,
    others: summaries.map((summary) => cleanText(event, summary)),
    what: "the reference",
  });
}
