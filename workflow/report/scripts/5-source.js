// The panel that shows a sentence in its article, with its translations.

const spaceIn = (code) => (["zh", "ja"].includes(code) ? "" : " ");

function articleView(event, article, marked) {
  const language = article.language;
  let position = 0;
  const sentence = (text) => [
    html(marked.includes(position++) ? "mark" : "span", {}, text),
    spaceIn(language),
  ];
  const number = articlesIn(event, language).indexOf(article) + 1;
  const link = { href: article.url, rel: "noopener noreferrer", target: "_blank" };
  const facts = [
    `Article ${number}`,
    html("bdi", {}, article.name),
    article.outlet ? html("bdi", {}, article.outlet) : null,
    day(article.date),
    /^https?:\/\//i.test(article.url) ? html("a", link, "Original") : null,
  ];
  return [
    html(
      "p",
      { class: "caption" },
      facts
        .filter(present)
        .flatMap((fact) => [" · ", fact])
        .slice(1),
    ),
    article.title ? html("h3", writtenIn(language), article.title) : null,
    article.paragraphs.map((held) => html("p", writtenIn(language), held.map(sentence))),
  ];
}

function translationView(event, place, language, positions) {
  const sentences = articleAt(event, { ...place, language }).paragraphs.flat();
  const text = positions.map((position) => sentences[position]).join(spaceIn(language));
  return [
    html("h4", {}, LANGUAGES.get(language).name),
    text
      ? html("p", writtenIn(language), text)
      : html("p", { class: "caption" }, "No sentence is linked."),
  ];
}

// Without a position in `place`, the article is shown from its top.
function openSource(event, place) {
  const linked = counterparts(event, place);
  const translated = (code) =>
    event.links.some(
      ([name, ...pair]) =>
        name === place.article && pair.includes(code) && pair.includes(place.language),
    );
  const languages = [...LANGUAGES.keys()].filter(
    (code) => code === place.language || translated(code),
  );
  const show = (shown) => {
    const article = articleAt(event, { ...place, language: shown });
    const others = "position" in place ? languages.filter((code) => code !== shown) : [];
    const views = others.map((code) => translationView(event, place, code, linked.get(code) ?? []));
    fill(byId("translations"), views).hidden = !others.length;
    fill(byId("article"), articleView(event, article, linked.get(shown) ?? [])).scrollTop = 0;
    byId("article").querySelector("mark")?.scrollIntoView({ block: "center" });
  };
  chips(byId("source-language"), languages.map(languageOption), [place.language], show);
  byId("source").showModal();
  show(place.language);
}
