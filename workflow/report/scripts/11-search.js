// Finding events by their names and by every headline that they have.

// With the letters and accents that serve as apostrophes.
const PUNCTUATION = /[\p{P}ʼʻʹ`´]/gu;
// Those of Latin, Greek and Cyrillic, and Hebrew's and Arabic's points. In Thai or Hindi, a mark is
// part of the spelling.
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\p{Cf}]/gu;
// Letters that carry their accent within, or that people type as others.
const LOOKALIKES = {
  ς: "σ",
  ø: "o",
  ł: "l",
  đ: "d",
  ħ: "h",
  æ: "ae",
  œ: "oe",
  ى: "ي",
  ی: "ي",
  ک: "ك",
};
const LOOKALIKE = new RegExp(`[${Object.keys(LOOKALIKES).join("")}]`, "gu");

// Going by way of capitals joins ß to ss, and ı to i.
const folded = (text) =>
  text
    .replace(/[\p{Pd}_]/gu, " ")
    .replace(PUNCTUATION, "")
    .normalize("NFKD")
    .replace(ACCENTS, "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(LOOKALIKE, (letter) => LOOKALIKES[letter]);

// So that COVID-19 is found as `covid 19` and as `covid19`, and l’OTAN as the word `otan`.
// A space stands on each side of every word.
function spellings(text) {
  const words = text.split(/\s+/);
  const joined = words.filter((word) => /\p{Pd}/u.test(word)).map((w) => w.replace(/\p{Pd}/gu, ""));
  const parted = words.filter((word) => /.['’]./.test(word)).flatMap((word) => word.split(/['’]/));
  return ` ${folded([...words, ...joined, ...parted].join(" "))} `;
}

const searchWords = (search) => folded(search).split(/\s+/).filter(Boolean);

// A whole word counts most, then the start of a word, and then any part of one.
const fit = (text, word) =>
  [` ${word} `, ` ${word}`, word].filter((form) => text.includes(form)).length;

// By each event's index: its name and its headlines, in each language.
const searchable = lastOf(async () => {
  const headlines = (await ofEveryBatch("headlines")).flat();
  const texts = [];
  for (const { name, index } of EVENTS) {
    const spelt = ([code, titles]) => [code, spellings([name, ...titles].join(" "))];
    texts[index] = headlines[index].map(spelt);
  }
  return texts;
});

// The events that have every word, the best `rank` first. Of equals, the reader's language wins.
const matching = lastOf(async (search, language) => {
  const words = searchWords(search);
  if (!words.length) return EVENTS;
  const texts = await searchable();
  const rankOf = (held, word) =>
    Math.max(
      ...held.map(([code, text]) => text.includes(word) && 2 * fit(text, word) + (code === language)),
    );
  return EVENTS.flatMap((entry) => {
    const ranks = words.map((word) => rankOf(texts[entry.index], word));
    return ranks.every(Boolean) ? { ...entry, rank: sum(ranks) } : [];
  }).sort((one, other) => other.rank - one.rank);
});

// The article whose headline fits best, in the reader's language if one there has every word.
function matchingArticle(event, search, language) {
  const words = searchWords(search);
  const found = (event.articles ?? [])
    .map((article) => ({ article, fits: words.map((word) => fit(spellings(article.title), word)) }))
    .filter(({ article, fits }) => article.title && fits.every(Boolean))
    .sort((one, other) => sum(other.fits) - sum(one.fits))
    .map(({ article }) => article);
  return found.find((article) => article.language === language) ?? found[0];
}
