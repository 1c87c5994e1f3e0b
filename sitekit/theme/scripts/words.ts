// Cuts text into the pieces that search compares. Japanese has no spaces, and a word splitter cuts
// terms such as 学習率 into words that match the wrong pages, so it is cut into overlapping pairs.

const FILLER =
  /^(an?|the|of|to|in|on|is|are|do|does|i|my|it|what|how|can|with|and|called|mean(s|ing))$/;
/** What makes a term into a question. */
const ASKING =
  /(とは|って)(何|なに)?(ですか)?|の(意味|見方|書き方|求め方|作り方|やり方|使い方)|について|のか$/g;
const HIRAGANA = /^\p{sc=Hiragana}+$/u;

/** One spelling for what is written in several ways. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase()
    .replace(/([ァ-ヶー]{3})ー(?![ァ-ヶ])/g, "$1")
    .replace(/\^/g, "")
    .replace(/[二自]乗/g, "2乗")
    .replace(/(\w) (?=[ぁ-鿿])|([ぁ-鿿]) (?=\w)/g, "$1$2");
}

function stem(word: string): string {
  return word.replace(/iz(?=e|ing|ation)/, "is")
    .replace(/^([a-z]{3,}?)(ies|y|s)$/, (whole, root) => whole.endsWith("ss") ? whole : root)
    .replace(/^([a-z]{4,}?)(ation|ative|ating|ated?|ence|ent|ing|ed|e)$/, "$1")
    .replace(/([bdgmnprt])\1$/, "$1");
}

/** A Japanese run as pairs of characters, with each kanji alone as well. */
function pairs(run: string): string[] {
  if (run.length === 1) return [run];
  const all = [...run.slice(1)].map((_, at) => run.slice(at, at + 2));
  return [...all, ...run.match(/\p{sc=Han}/gu) ?? []];
}

export function pieces(text: string): string[] {
  const runs = fold(text).match(/[a-z\d_]+|[ぁ-ゖァ-ヶー々一-鿿]+|[α-ω∑∂]/g) ?? [];
  return runs.flatMap((run) => /^\w/.test(run) ? [stem(run)] : pairs(run));
}

/** A query's different pieces, without the words that any question has. */
export function sought(query: string): string[] {
  const words = fold(query).replace(ASKING, " ").split(/\s+/);
  const telling = pieces(words.filter((word) => !FILLER.test(word)).join(" "));
  return [...new Set(telling.length ? telling : pieces(query))];
}

/** How much a piece says: hiragana is mostly grammar, and one character is less than a pair. */
export function strength(piece: string): number {
  if (/^(\w\w|[α-ω∑∂])/.test(piece)) return 1;
  if (HIRAGANA.test(piece)) return 0.1;
  return piece.length === 1 || /\p{sc=Hiragana}/u.test(piece) ? 0.3 : 1;
}
