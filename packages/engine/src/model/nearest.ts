import { distance } from "fastest-levenshtein";

/** Longer text is no slip of the fingers, and comparing it costs the square of its length. */
const COMPARED_LENGTH = 200;

const comparable = (name: string): string => name.slice(0, COMPARED_LENGTH).toLowerCase();

/** The candidate that takes the fewest edits to reach from `name`, whatever the case. The first wins a tie. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewestEdits = Infinity;
  for (const candidate of candidates) {
    const edits = distance(comparable(name), comparable(candidate));
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/**
 * The candidate that may well be what `name` meant, if any: one that has it as a word (`card_token` for `card`), or
 * else one a slip of the fingers away.
 */
export function likeliest(name: string, candidates: readonly string[]): string | undefined {
  const wanted = wordsOf(name);
  const related = candidates.filter((candidate) => {
    const words = wordsOf(candidate);
    return words.includes(wanted) || wanted.includes(words);
  });
  const best = nearest(name, related.length > 0 ? related : candidates);
  if (best === undefined || related.length > 0) return best;
  const slips = name.length < 4 ? 1 : Math.max(2, name.length / 3);
  const edits = distance(comparable(name), comparable(best));
  // Two edits turn `tier` into `time`. In so short a name they are a slip only if they swap its letters.
  const isSlip = edits <= slips && (edits < 2 || name.length > 5 || lettersOf(name) === lettersOf(best));
  return isSlip ? best : undefined;
}

/** `cardToken` and `Card_Token` are both ` card token `. */
function wordsOf(name: string): string {
  const words = comparable(name.replace(/(?<=\p{Ll})\p{Lu}/gu, " $&")).match(/\p{L}+|\p{N}+/gu) ?? [name];
  return ` ${words.join(" ")} `;
}

function lettersOf(name: string): string {
  return [...comparable(name)].sort().join("");
}

/** A sentence to end an error with, its leading space included. Empty if there are no candidates. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const best = nearest(name, candidates);
  return best === undefined ? "" : ` Did you mean ${JSON.stringify(best)}?`;
}
