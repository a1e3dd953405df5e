import { InputError } from "../errors.ts";

export const MAX_PAGE = 10_000;

export interface PageArgs {
  /** How many: 10 unless given, and at most 10,000. */
  k?: number;
  /** The `next` of the page before. */
  after?: string;
}

export function pageSize({ k = 10 }: PageArgs): number {
  if (Number.isInteger(k) && k >= 1 && k <= MAX_PAGE) return k;
  throw new InputError("bad_k", `k is ${k}. Give a whole number from 1 to ${MAX_PAGE}, and page for more.`);
}

/** Where a page ended: the last item's name, and the numbers that it was ordered by. */
export type Position = [name: string, ...numbers: number[]];

function cursorOf(position: Position): string {
  return btoa(encodeURIComponent(JSON.stringify(position)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function positionAfter({ after }: PageArgs, numberCount: number): Position | undefined {
  if (after === undefined) return undefined;
  try {
    const [name, ...numbers] = JSON.parse(decodeURIComponent(atob(after.replaceAll("-", "+").replaceAll("_", "/"))));
    if (typeof name === "string" && numbers.length === numberCount && numbers.every(Number.isFinite))
      return [name, ...numbers];
  } catch {
    // Refused below, like any other text that is not a cursor.
  }
  throw new InputError("bad_cursor", '"after" is not a cursor of this list. Pass the "next" of the page before.');
}

/** Keeps the first items of an order, out of any number offered. It keeps one more than a page, to tell if more follow. */
export class Best<Item> {
  /** Once enough are in: an item that comes after this one is not wanted. */
  cutoff: Item | undefined = undefined;
  readonly #size: number;
  readonly #compare: (a: Item, b: Item) => number;
  readonly #items: Item[] = [];

  constructor(args: PageArgs, compare: (a: Item, b: Item) => number) {
    this.#size = pageSize(args) + 1;
    this.#compare = compare;
  }

  offer(item: Item): void {
    if (this.cutoff !== undefined && this.#compare(item, this.cutoff) > 0) return;
    // Sorting only when the list has doubled costs O(log k) an item, like a heap.
    if (this.#items.push(item) === (this.cutoff === undefined ? 1 : 2) * this.#size) this.cutoff = this.items().at(-1);
  }

  items(): Item[] {
    this.#items.sort(this.#compare).splice(this.#size);
    return this.#items;
  }
}

/** One page out of every shard's best. */
export function pageOf<Item>(
  items: Item[],
  args: PageArgs,
  compare: (a: Item, b: Item) => number,
  positionOf: (item: Item) => Position,
): { items: Item[]; next: string | null } {
  const size = pageSize(args);
  items.sort(compare);
  return { items: items.slice(0, size), next: items.length > size ? cursorOf(positionOf(items[size - 1])) : null };
}
