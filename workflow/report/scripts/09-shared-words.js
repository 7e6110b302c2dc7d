// The words, and the pairs of words, that two sets of texts share.

const WORD_RUN = /[\p{L}\p{M}\p{N}]+/gu;
// Finds the words of scripts that have no spaces.
const SEGMENTER = new Intl.Segmenter("und", { granularity: "word" });

const wordsOf = (text) =>
  [...text.matchAll(WORD_RUN)].flatMap((run) =>
    [...SEGMENTER.segment(run[0])].map(({ segment, index }) => ({
      word: segment.normalize().toLowerCase(),
      start: run.index + index,
      end: run.index + index + segment.length,
    })),
  );

const pairAt = (words, at) => `${words[at]?.word} ${words[at + 1]?.word}`;

// A function from a text to its nodes, in which what these texts also have is marked.
function sharedWith(texts) {
  const all = texts.map(wordsOf);
  const singles = new Set(all.flat().map(({ word }) => word));
  const pairs = new Set(all.flatMap((words) => words.slice(1).map((_, at) => pairAt(words, at))));
  return (text) => {
    const [words, nodes] = [wordsOf(text), []];
    let done = 0;
    for (let first = 0, last = 0; first < words.length; first = ++last) {
      if (!singles.has(words[first].word)) continue;
      while (pairs.has(pairAt(words, last))) last++;
      const [start, end] = [words[first].start, words[last].end];
      const kind = last > first ? "shared pair" : "shared";
      nodes.push(text.slice(done, start), html("mark", { class: kind }, text.slice(start, end)));
      done = end;
    }
    return [nodes, text.slice(done)];
  };
}
