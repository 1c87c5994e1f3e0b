// Ranks sections by BM25, and lifts the one that the glossary says defines the term asked about.
import { pieces, sought, strength } from "./words.ts";

// See sitekit/search.py.
export type Section = {
  url: string;
  page: string;
  title: string;
  text: string;
  keywords: string[];
  weight: number;
};
export type Term = { names: string[]; url: string; meaning: string };
export type Index = { sections: Section[]; terms: Term[] };
export type Hit = { section: Section; score: number; term?: Term };

const SHOWN = 20;
/** A hit must hold this share of the query. */
const ENOUGH = 0.4;

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function tally(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const piece of pieces(text)) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  return counts;
}

/** Reads the index once, and gives the function that answers a query, best first. */
export function ranker({ sections, terms }: Index): (query: string) => Hit[] {
  const usualLength = sum(sections.map(({ text }) => text.length)) / sections.length;
  const names = terms.flatMap((term) => term.names.map((name) => ({ term, own: sought(name) })));
  const fields = sections.map((section) => {
    // A section answers to every name of the terms that it defines.
    const defined = terms.filter(({ url }) => url === section.url).flatMap(({ names }) => names);
    const [title, text] = [tally(section.title), tally(section.text)];
    return {
      section,
      title,
      text,
      around: tally([section.page, ...section.keywords, ...defined].join("、")),
    };
  });
  const spread = new Map<string, number>();
  for (const { title, text, around } of fields) {
    for (const piece of new Set([...title.keys(), ...text.keys(), ...around.keys()])) {
      spread.set(piece, (spread.get(piece) ?? 0) + 1);
    }
  }
  const rarity = (piece: string) => Math.log1p(sections.length / (spread.get(piece) ?? 10));
  const worth = (some: string[]) => sum(some.map((piece) => strength(piece) * rarity(piece)));

  /** A word that no page has is taken as half typed. */
  function completed(piece: string): string {
    if (spread.has(piece) || !/^[a-z_]{2}/.test(piece)) return piece;
    const longer = [...spread.keys()].filter((word) => word.startsWith(piece));
    return longer.sort((a, b) => rarity(a) - rarity(b))[0] ?? piece;
  }

  return (query) => {
    const wanted = sought(query).map(completed);
    const whole = worth(wanted);
    const named = names
      .filter(({ own }) => own.length && own.every((piece) => wanted.includes(piece)))
      .map(({ term, own }) => ({ term, own, share: worth(own) / whole }))
      .sort((a, b) => b.share - a.share);
    // In 外れ値の影響 the rarer word is 影響, but the question is about the course's term.
    const subject = named[0]?.own ?? [];
    const weighed = (some: string[]) =>
      worth(some) + worth(some.filter((piece) => subject.includes(piece)));
    const total = weighed(wanted);
    const hits = fields.flatMap(({ section, title, text, around }) => {
      const length = 0.5 + 0.5 * section.text.length / usualLength;
      const counts = wanted.map((piece) =>
        (text.get(piece) ?? 0) / length + 5 * Number(title.has(piece)) + (around.get(piece) ? 2 : 0)
      );
      const held = weighed(wanted.filter((_, at) => counts[at])) / total;
      if (!(held >= ENOUGH)) return [];
      const match = sum(wanted.map((piece, at) => worth([piece]) * counts[at] / (counts[at] + 2)));
      const { term, share = 0 } = named.find(({ term }) => term.url === section.url) ?? {};
      const ofTitle = worth(wanted.filter((piece) => title.has(piece))) / worth([...title.keys()]);
      const fit = match / whole + 0.3 * (ofTitle || 0) ** 2;
      const isEntry = /[._]/.test(query) && `.${section.title}`.endsWith(`.${query}`);
      const score = (isEntry ? 3 : section.weight) * held * fit + 0.15 * share + share ** 3;
      return [{ section, score, term: share > 0.8 ? term : undefined }];
    });
    return hits.sort((a, b) => b.score - a.score).slice(0, SHOWN);
  };
}
