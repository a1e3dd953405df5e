import { count } from "../present/values.ts";

/** With the script and the styles, that keeps a report under 2 MB. */
const MOST_BYTES = 1_700_000;

/** JSON that cannot end the element that holds it, nor open a comment there. */
export function jsonInMarkup(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** The room that a report has for data, whatever the size of the files, and a note for each list that was cut short. */
export class Allowance {
  readonly notes: string[] = [];
  #leftBytes = MOST_BYTES;

  /** The first items, as many as fit in that share of the room that is left. */
  take<Item>(items: Item[], what: string, { share = 1, total = items.length } = {}): Item[] {
    const floorBytes = this.#leftBytes * (1 - share);
    const taken: Item[] = [];
    for (const item of items) {
      const leftBytes = this.#leftBytes - Buffer.byteLength(jsonInMarkup(item)) - 1;
      if (leftBytes < floorBytes) break;
      this.#leftBytes = leftBytes;
      taken.push(item);
    }
    if (taken.length < total)
      this.notes.push(`To stay small, this file holds ${count(taken.length)} of the ${count(total)} ${what}.`);
    return taken;
  }
}
