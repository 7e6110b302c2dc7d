// Finding events by their names and by every headline that they have.

const APOSTROPHES = /[‘’‚‛ʼʻʹ′`´׳＇]/gu;
const QUOTES = /[“”„‟«»″״]/gu;
// Letters that carry their accent within, or that people type as others.
const LOOKALIKES = { ς: "σ", ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe", ى: "ي", ی: "ي", ک: "ك" };
const LOOKALIKE = new RegExp(`[${Object.keys(LOOKALIKES).join("")}]`, "gu");

// Going by way of capitals joins ß to ss, and ı to i.
const folded = (text) =>
  text
    .replace(APOSTROPHES, "'")
    .replace(QUOTES, '"')
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}ـ]/gu, "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Pd}/gu, "-")
    .replace(LOOKALIKE, (letter) => LOOKALIKES[letter]);

// By each event's index.
const searchable = lastOf(async () => {
  const headlines = (await ofEveryBatch("headlines")).flat();
  const texts = [];
  for (const { name, index } of EVENTS) texts[index] = folded([name, ...headlines[index]].join("\n"));
  return texts;
});

// The events that have every word.
const matching = lastOf(async (search) => {
  const words = folded(search).split(/\s+/).filter(Boolean);
  if (!words.length) return EVENTS;
  const texts = await searchable();
  return EVENTS.filter(({ index }) => words.every((word) => texts[index].includes(word)));
});
