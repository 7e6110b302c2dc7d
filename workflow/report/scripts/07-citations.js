// Where a sentence comes from, as the briefing gives it: outlet, time and link.

const outletOf = (article) => article.outlet || article.name;

function citation(article) {
  const link = { href: article.url, rel: "noopener noreferrer", target: "_blank" };
  const outlet = article.url ? html("a", link, outletOf(article)) : outletOf(article);
  return html(
    "cite",
    { lang: "en", dir: "ltr" },
    html("bdi", {}, outlet),
    ", ",
    html("bdi", { class: "when" }, article.when),
  );
}

function citationText(article) {
  const facts = [article.title, outletOf(article), article.date && article.when, article.url];
  return `[${article.number}] ${facts.filter(Boolean).join(", ")}`;
}
