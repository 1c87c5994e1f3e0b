// Ranks sections much as BM25 does, taking all the glossary's names for one thing as one word.
// The numbers were chosen on the tuning queries in tests/docs/search_queries.toml.
import { fold, letterPairs, pieces, strength } from "./words.ts";

// See sitekit/search.py.
export type Section = {
  url: string;
  page: string;
  title: string;
  text: string;
  cues: [text: string, weight: number][];
  weight: number;
};
export type Term = { names: string[]; url: string; meaning: string };
export type Index = { sections: Section[]; terms: Term[]; alike: string[][]; filler: string[] };
export type Hit = { section: Section; score: number; words: string[]; term?: Term };

const SHOWN = 20;
const ENOUGH = 0.05;
/** What "descent" counts for inside the name "gradient descent". */
const PART = 0.4;
/** The count at which a word is half matched. */
const HALF = 3.5;

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const pathOf = ({ url }: { url: string }) => url.split("#")[0];

/** Reads the index once, and gives the function that answers a query, best first. */
export function ranker({ sections, terms, alike, filler }: Index): (query: string) => Hit[] {
  const groups = [...terms.map(({ names }) => names), ...alike].map((names) => names.map(fold));
  const ignored = filler.map(fold);
  const names = [...groups.flat(), ...ignored].filter(Boolean).sort((a, b) => b.length - a.length);
  const anyName = RegExp(`(${names.map((name) => name.replace(/^\b|\b$/g, "\\b")).join("|")})`);
  const paths = sections.map(pathOf);
  const spellings = terms.flatMap((term, at) =>
    groups[at].filter(Boolean).map((name) => ({ term, pairs: letterPairs(name) }))
  );

  // For each word, how often each section has it.
  const counts = new Map<string, number[]>();
  const usualLength = sum(sections.map(({ text }) => text.length)) / sections.length;
  sections.forEach(({ text, cues }, at) => {
    function count(text: string, weight: number, most: number): void {
      const found = new Map<string, number>();
      const add = (word: string, amount: number) =>
        found.set(word, (found.get(word) ?? 0) + amount);
      fold(text).split(anyName).forEach((part, place) => {
        const isName = place % 2;
        if (isName) add(part, 1);
        for (const piece of pieces(part)) {
          if (!isName) add(piece, 1);
          else if (piece !== part) add(piece, PART);
        }
      });
      found.forEach((amount, word) => {
        const row = counts.get(word) ?? [];
        row[at] = (row[at] ?? 0) + weight * Math.min(amount, most) ** 0.8;
        counts.set(word, row);
      });
    }
    count(text, 1 / (0.6 + 0.4 * text.length / usualLength), Infinity);
    for (const cue of cues) count(...cue, 1);
  });

  /** A word that no page has is taken as half typed. */
  const completed = (word: string) =>
    counts.has(word) ? word : [...counts.keys()].find((known) => known.startsWith(word)) ?? word;

  /** How much a word tells, and how well each section and its page answer to it. */
  function look(word: string) {
    const synonyms = groups.filter((group) => group.includes(word)).flat();
    const rows = [word, ...synonyms].map((name) => counts.get(name));
    const fits = sections.map((_, at) => {
      const count = Math.max(...rows.map((row) => row?.[at] ?? 0));
      return count / (count + HALF);
    });
    // "Gradient descent by hand" is the "By hand" of the chapter that is about gradient descent.
    const homes = terms.filter((_, at) => groups[at].includes(word)).map(pathOf);
    const ofPage = (path: string) => {
      const own = fits.filter((_, at) => paths[at] === path);
      return 0.7 * sum(own) / (own.length + 3) + (homes.includes(path) ? 0.5 : 0);
    };
    const pages = new Map([...new Set(paths)].map((path) => [path, ofPage(path)]));
    const rarity = Math.log1p(sections.length / (fits.filter(Boolean).length || 30)) ** 0.7;
    // Beside a term, an everyday word such as "why" is what tells its sections apart.
    const kind = homes.length ? 1 : synonyms.length ? 1.8 : strength(word);
    return { worth: kind * rarity, fits, pages };
  }

  return (query) => {
    const all = fold(query).replace(/[a-z]{3,}/g, completed).split(anyName);
    const telling = all.filter((part) => !ignored.includes(part));
    const parts = telling.join("").trim() ? telling : all;
    const words = [...new Set(parts.flatMap((part) => names.includes(part) ? part : pieces(part)))];
    const sought = words.map(look);
    const whole = sum(sought.map(({ worth }) => worth));
    // A query that is spelt nearly as a name lifts the section that defines it.
    const typed = letterPairs(parts.join(""));
    const near = spellings.map(({ term, pairs }) => {
      const shared = [...pairs].filter((pair) => typed.has(pair)).length;
      return { term, likeness: 2 * shared / (pairs.size + typed.size) };
    }).filter(({ likeness }) => likeness > 0.4).sort((a, b) => b.likeness - a.likeness);
    const hits = sections.map((section, at) => {
      // Under a root, some of every word beats much of one.
      const roots = sought.map(({ worth, fits, pages }) =>
        worth / whole * (fits[at] + pages.get(paths[at])!) ** 0.6
      );
      const fit = sought.some(({ fits }) => fits[at]) ? sum(roots) ** (1 / 0.6) : 0;
      const { term, likeness = 0 } = near.find(({ term }) => term.url === section.url) ?? {};
      const isEntry = /[._]/.test(query) && `.${section.title}`.endsWith(`.${query}`);
      const score = (isEntry ? 9 : section.weight) * fit + 0.55 * likeness ** 4;
      return { section, score, words, term: likeness > 0.8 ? term : undefined };
    });
    return hits.filter(({ score }) => score > ENOUGH).sort((a, b) => b.score - a.score)
      .slice(0, SHOWN);
  };
}
