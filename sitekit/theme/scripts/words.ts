// Cuts text into the words that search compares.

const stem = (word: string) =>
  word.replace(/iz(?=[eia])/, "is")
    .replace(/(\w\w[^p])ly$|(\w{3})(?:ie[sd]|y)$|(\w\w[^s])s$/, "$1$2$3")
    .replace(/(\w{4}?)(ation|ating|ated?|ence|ent|ing|ion|ed|al|e)$/, "$1")
    .replace(/([bdg-t])\1$/, "$1");

/** One spelling for what is written in several ways, with a space between words and scripts. */
export const fold = (text: string): string =>
  text.normalize("NFKC").replace(/Σ/g, "∑").toLowerCase()
    .replace(/([ァ-ー]{3})ー(?![ァ-ヶ])/g, "$1")
    .replace(/[二自]乗/g, "2乗")
    .replace(/n['’]t/g, " not")
    .match(/[a-z]+|\d+|[ぁ-鿿]+|[α-ω∂-∑]|:=/g)?.map(stem).join(" ") ?? "";

/**
 * Japanese has no spaces, and a word splitter cuts terms such as 学習率 into words that match the
 * wrong pages. So kanji are taken singly and in overlapping pairs, and kana in threes.
 */
export const pieces = (folded: string): string[] =>
  [...folded.matchAll(/(?=([一-鿿]{2}|[ァ-ー]{3}|[ぁ-ゖ]{3}))/g)].map((match) => match[1])
    .concat(folded.match(/\w+|[^ ぁ-ー]/g) ?? []);

/** How much a piece says: hiragana is mostly grammar, and one character is less than two. */
export const strength = (piece: string): number => /^[\w一-鿿]$|[ぁ-ゖ]/.test(piece) ? 0.25 : 1;

/** Its pairs of neighbouring letters, most of which survive a slip or another spelling. */
export function letterPairs(folded: string): Set<string> {
  const letters = folded.replace(/ /g, "");
  return new Set([...letters, ""].map((letter, at) => `${letters[at - 1]}${letter}`));
}
