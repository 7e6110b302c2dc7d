// The panel that shows a sentence in its article, with its translations and who else says it.

const LEFT_OUT = "The articles’ full text is left out of this report.";
const remark = (text, kind = "") => html("p", { class: `caption ${kind}` }, text);

const openSource = ({ language, article, position }) =>
  change({ article, sentence: position, in: language, read: null }, { openedSource: true });

function articleView(article, marked, doubt) {
  const language = article.language;
  let position = 0;
  const sentences = article.paragraphs.flat();
  const sentence = (text) => {
    const at = position++;
    if (text === null) return sentences[at - 1] !== null && "[…] ";
    const node = marked.includes(at) ? html("mark", { class: doubt && "unsure" }, text) : text;
    return [node, spaceIn(language)];
  };
  const paragraphs = article.paragraphs.map((held) => held.map(sentence).filter(Boolean));
  return [
    article.title ? html("h3", writtenIn(language), article.title) : null,
    sentences.includes(null) && remark(`${LEFT_OUT} Summaries quote this much.`),
    paragraphs.filter((held) => held.length).map((held) => html("p", writtenIn(language), held)),
  ];
}

// What a reader must know before taking a link for a translation.
function caveats({ positions, joins, unsure }, from, to) {
  if (!positions.length) return [remark("No sentence is linked.")];
  const sides = [counted(joins, `${languageName(from)} sentence`), positions.length];
  return [
    joins + positions.length > 2 &&
      remark(`This link joins ${sides.join(" to ")} in ${languageName(to)}.`),
    unsure && remark("The aligner is unsure of this link.", "alert"),
  ].filter(Boolean);
}

function quotation(article, positions) {
  const texts = positions.map((position) => article.paragraphs.flat()[position]);
  if (texts.includes(null)) return remark(LEFT_OUT);
  const text = texts.join(spaceIn(article.language));
  return texts.length > 0 && html("blockquote", writtenIn(article.language), text);
}

function translationView(event, place, language, link) {
  const name = languageName(language);
  return html(
    "section",
    {},
    html("h4", {}, language === place.language ? `${name}, as chosen` : name),
    !link.isChosen && caveats(link, place.language, language),
    quotation(articleAt(event, { ...place, language }), link.positions),
  );
}

// Why the run's other languages have no linked sentence.
function unlinked(event, place, links) {
  const others = [...LANGUAGES.keys()].filter((code) => !links.has(code));
  const those = (hasArticle) =>
    others
      .filter((language) => Boolean(articleAt(event, { ...place, language })) === hasArticle)
      .map(languageName)
      .join(", ");
  return [
    those(true) && remark(`Not aligned with ${languageName(place.language)}: ${those(true)}.`),
    those(false) && remark(`No translation of this article: ${those(false)}.`),
  ].filter(Boolean);
}

function supportView(event, place) {
  const others = supportOf(event, place);
  const item = (other) => {
    const article = articleAt(event, other);
    const heading = html("h4", {}, `Article ${article.number} · `, citation(article));
    return html("section", {}, heading, quotation(article, [other.position]));
  };
  return others.length
    ? [
        html("h3", { class: "agreed" }, `Also in ${counted(others.length, "other article")}`),
        others.map(item),
      ]
    : remark("No other article was found to say this.");
}

function fillSource(event, place, links, read) {
  const [article, link] = [articleAt(event, { ...place, language: read }), links.get(read)];
  const hasSentence = place.position !== null;
  const others = [...links].filter(([code]) => hasSentence && code !== read);
  const lacking = hasSentence ? unlinked(event, place, links) : [];
  const own = `Article ${article.number}`;
  fill(
    byId("origin"),
    html(
      "p",
      {},
      between(" · ", [own, article.outlet && html("bdi", {}, article.name), citation(article)]),
    ),
    hasSentence && !link.isChosen && caveats(link, place.language, read),
  );
  fill(byId("article"), articleView(article, link.positions, link.unsure || null));
  fill(byId("translations"), [
    html("h3", {}, "Linked sentences"),
    others.map(([code, other]) => translationView(event, place, code, other)),
    lacking,
  ]).hidden = !others.length && !lacking.length;
  fill(byId("support"), hasSentence && supportView(event, place)).hidden = !hasSentence;

  // Not scrollIntoView, which would move the page behind too.
  const [pane, mark] = [byId("article"), byId("article").querySelector("mark")];
  const margin = mark && Math.max(pane.clientHeight - mark.offsetHeight, 0) / 2;
  pane.scrollTop = mark ? mark.offsetTop - margin : 0;
  byId("translations").scrollTop = byId("support").scrollTop = 0;
}

// The first click of a double click may close the panel. The second must not hit the page behind.
let beganInSource = false;
function guardThePage(press) {
  if (press.type === "mousedown" && press.detail === 1) beganInSource = byId("source").open;
  if (press.detail < 2 || !beganInSource || byId("source").open) return;
  press.preventDefault();
  press.stopPropagation();
}
for (const type of ["mousedown", "click"]) addEventListener(type, guardThePage, true);

function drawSource(view, event) {
  const dialog = byId("source");
  const place = { language: view.in, article: view.article, position: view.sentence };
  const article = event && articleAt(event, place);
  if (!article) return dialog.close();
  if (place.position >= article.paragraphs.flat().length) place.position = null;

  const linked = counterparts(event, place);
  linked.set(place.language, { positions: [place.position], isChosen: true });
  const codes = [...LANGUAGES.keys()].filter((code) => linked.has(code));
  const read = codes.includes(view.read) ? view.read : place.language;
  chips(byId("read"), codes.map(languageOption), read, (read) => amend({ read }));
  if (!dialog.open) dialog.showModal();
  // The chosen sentence comes first, to hold a translation against.
  const order = distinct([place.language, ...codes]);
  fillSource(event, place, new Map(order.map((code) => [code, linked.get(code)])), read);

  dialog.onclose = () => {
    if (dialog.open) return;
    if (!byId("summaries").contains(document.activeElement)) focusSentence(place);
    if (readView().article === null) return;
    if (history.state?.openedSource) history.back();
    else amend(NO_SOURCE);
  };
}
