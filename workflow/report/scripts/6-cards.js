// One summary or reference, as a column of text.

const places = new WeakMap();

// Light up a sentence wherever it or a translation of it is shown.
function lightUp(event, place) {
  const linked = place && counterparts(event, place);
  for (const node of byId("cards").querySelectorAll(".sentence")) {
    const { language, article, position } = places.get(node);
    const same = article === place?.article && linked.get(language)?.includes(position);
    node.classList.toggle("lit", Boolean(same));
  }
}

function sentenceView(event, place, text) {
  const [on, off] = [() => lightUp(event, place), () => lightUp(event, null)];
  const pointing = { onmouseenter: on, onfocus: on, onmouseleave: off, onblur: off };
  const opening = pressable(() => openSource(event, place));
  const node = html("span", { class: "sentence", ...pointing, ...opening }, text);
  places.set(node, place);
  return node;
}

// A paragraph for each run of sentences from one article, with that article's number.
function tracedText(event, { language, sentences }) {
  const runs = [];
  for (const [article, position, text] of sentences) {
    if (runs.at(-1)?.article !== article) runs.push({ article, nodes: [] });
    const node = sentenceView(event, { language, article, position }, text);
    runs.at(-1).nodes.push(node, spaceIn(language));
  }
  const names = articlesIn(event, language).map((article) => article.name);
  return runs.map((run) =>
    html("p", { "data-article": names.indexOf(run.article) + 1 }, run.nodes),
  );
}

const plainText = (text) =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => html("p", {}, line));

const lengthOf = ({ length, unit }) => counted(length, unit.slice(0, -1));

const cardContent = (title, facts, language, paragraphs, lack) => [
  html("header", {}, html("h4", {}, title), html("p", { class: "caption" }, facts)),
  paragraphs.length
    ? html("div", { class: "prose", ...writtenIn(language) }, paragraphs)
    : html("p", { class: "caption" }, lack),
];

function summaryCard(event, system, language, title, metric) {
  const summary = event.summaries.find(
    (each) => each.system === system && each.language === language,
  );
  const card = (...content) =>
    html("article", { class: "card" }, cardContent(html("bdi", {}, title), ...content));
  if (!summary) return card(null, language, [], "No summary of this event in this language.");
  const facts = [
    lengthOf(summary),
    metric in summary.scores && `${metricName(metric)} ${score(summary.scores[metric])}`,
    !summary.scored && "not scored: tuned or trained on this event",
    summary.note,
  ];
  const text = summary.text === null ? tracedText(event, summary) : plainText(summary.text);
  return card(facts.filter(Boolean).join(" · "), language, text, "This summary is empty.");
}

function referenceCard(event, language) {
  const references = event.references.filter((each) => each.language === language);
  if (!references.length) return null;
  const card = html("article", { class: "card reference" });
  const show = (at) => {
    const shown = references[at];
    const button = (_, other) =>
      html(
        "button",
        {
          "aria-pressed": String(other === at),
          "aria-label": `Reference ${other + 1}`,
          onclick: () => show(other).focus(),
        },
        other + 1,
      );
    const title = ["Reference", references.length > 1 && references.map(button)];
    const facts = [lengthOf(shown), " · ", html("bdi", {}, shown.reference)];
    fill(
      card,
      cardContent(title, facts, language, plainText(shown.text), "This reference is empty."),
    );
    return card.querySelectorAll("button")[at];
  };
  show(0);
  return card;
}
