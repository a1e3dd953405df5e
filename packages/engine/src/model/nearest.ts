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

/** A sentence to end an error with, its leading space included. Empty if there are no candidates. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const best = nearest(name, candidates);
  return best === undefined ? "" : ` Did you mean ${JSON.stringify(best)}?`;
}
