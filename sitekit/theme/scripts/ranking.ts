// Ranks pages by matching substrings. Japanese has no spaces, and a word splitter cuts terms such
// as 学習率 into pieces that match the wrong pages; the course is small enough to scan whole.

export type Section = { id: string; title: string; text: string };
export type Page = { url: string; keywords: string[]; sections: Section[] };
export type Hit = { page: Page; section: Section; score: number };

const FILLER = /^(a|an|the|of|to|in|is|are|do|does|i|my|what|why|how|ー)$/;
const ENDING = /(?<=[a-z]{4})(ations?|ences?|ent|ing|ed|es|e|s)$|(?<=[ァ-ー]{3})ー$/;

const fold = (text: string) => text.normalize("NFKC").toLowerCase();

/** The query's words without their endings. Hiragana is mostly grammar, so it separates words. */
function stems(query: string): string[] {
  const words = fold(query).match(/[a-z\d_]+|[^\p{sc=Hiragana}\p{P}\p{S}\sa-z\d]+/gu) ?? [];
  const telling = words.filter((word) => !FILLER.test(word));
  return telling.map((word) => word.replace(/iz(?=e|ing|ation)/, "is").replace(ENDING, ""));
}

/** One pattern for each word. An English word must match from its start. */
export function patterns(query: string): RegExp[] {
  const words = stems(query);
  if (!words.length) return (query.match(/\p{L}+/gu) ?? []).map((word) => new RegExp(word, "gi"));
  return words.map((stem) => new RegExp(/^\w/.test(stem) ? `(?<![a-z])${stem}[a-z]*` : stem, "gi"));
}

function scoreSection({ title, text }: Section, words: RegExp[], phrase: string): number {
  const [heading, body] = [fold(title), fold(text)];
  const counts = words.map((word) => 8 * count(word, heading) + Math.log1p(count(word, body)));
  const sum = counts.reduce((a, b) => a + b) / words.length;
  const together = counts.every(Boolean) ? sum : sum / 10;
  return together + 8 * Number(heading.includes(phrase)) + 2 * Number(body.includes(phrase));
}

function count(word: RegExp, text: string): number {
  return text.match(word)?.length ?? 0;
}

/** The pages that hold every word, best first, each with its best section. */
export function rank(pages: Page[], query: string): Hit[] {
  const words = patterns(query);
  if (!words.length) return [];
  const phrase = fold(query).trim();
  const key = stems(query).join(" ") || phrase;
  const hits = pages.flatMap((page) => {
    const texts = [...page.keywords, ...page.sections.flatMap(({ title, text }) => [title, text])];
    const whole = fold(texts.join("\n"));
    if (!words.every((word) => count(word, whole))) return [];
    const scores = page.sections.map((section) => scoreSection(section, words, phrase));
    const best = Math.max(...scores);
    const isKeyword = page.keywords.some((word) => (stems(word).join(" ") || word) === key);
    const inKeywords = words.every((word) => count(word, fold(page.keywords.join("\n"))));
    const breadth = Math.log1p(scores.reduce((a, b) => a + b));
    const score = 1000 * Number(isKeyword) + 10 * Number(inKeywords) + best + breadth;
    return [{ page, section: page.sections[scores.indexOf(best)], score }];
  });
  return hits.sort((a, b) => b.score - a.score);
}
