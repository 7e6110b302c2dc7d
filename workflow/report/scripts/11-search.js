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

// So that COVID-19 is found as `covid 19` and as `covid19`.
function spellings(text) {
  const hyphenated = text.split(/\s/).filter((word) => /\p{Pd}/u.test(word));
  return folded(`${text} ${hyphenated.join(" ").replace(/\p{Pd}/gu, "")}`);
}

const searchWords = (search) => folded(search).split(/\s+/).filter(Boolean);

// By each event's index.
const searchable = lastOf(async () => {
  const headlines = (await ofEveryBatch("headlines")).flat();
  const texts = [];
  for (const { name, index } of EVENTS)
    texts[index] = spellings([name, ...headlines[index]].join("\n"));
  return texts;
});

// The events that have every word.
const matching = lastOf(async (search) => {
  const words = searchWords(search);
  if (!words.length) return EVENTS;
  const texts = await searchable();
  return EVENTS.filter(({ index }) => words.every((word) => texts[index].includes(word)));
});

function matchingHeadline(event, search) {
  const words = searchWords(search);
  const titles = event.articles?.map((article) => article.title) ?? [];
  return titles.find((title) => words.every((word) => spellings(title).includes(word)));
}
