import type { Value } from "../../model/model.ts";

/** Whether to replace one mention, given the value as it would then be. */
export type Approve = (replaced: Value) => boolean;

interface Mention {
  start: number;
  end: number;
  token: string;
}

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const IS_ASCII_WORD = Array.from({ length: 128 }, (_, unit) => LETTER_OR_DIGIT.test(String.fromCharCode(unit)));

/**
 * Finds ids where they stand as whole words, in any letter case, and puts each one's token in its place. It looks up
 * the words that have an id's first letter and length, so erasing thousands of ids costs about what one does.
 */
export class Mentions {
  readonly #tokens = new Map<string, string>();
  /** How many ids share each token, by differing only in letter case. */
  readonly #uses = new Map<string, number>();
  readonly #firstUnits = new Set<number>();
  /** Longest first, so that `a-b` is found before `a`. */
  readonly #lengths: number[];

  constructor(tokens: [id: string, token: string][]) {
    for (const [id, token] of tokens) {
      this.#tokens.set(id.toLowerCase(), token);
      this.#uses.set(id.toLowerCase(), (this.#uses.get(id.toLowerCase()) ?? 0) + 1);
      for (const form of [id, id.toLowerCase(), id.toUpperCase()]) this.#firstUnits.add(form.charCodeAt(0));
    }
    this.#lengths = [...new Set(tokens.map(([id]) => id.length))].sort((a, b) => b - a);
  }

  get isEmpty(): boolean {
    return this.#tokens.size === 0;
  }

  /** Stops looking for an id. */
  drop(id: string): void {
    const uses = (this.#uses.get(id.toLowerCase()) ?? 0) - 1;
    this.#uses.set(id.toLowerCase(), uses);
    if (uses === 0) this.#tokens.delete(id.toLowerCase());
  }

  areIn(text: string): boolean {
    return this.#find(text, 0) !== undefined;
  }

  /** `value` with its mentions replaced, however deep and in keys too. With `approve`, one at a time. */
  replaceIn(value: Value, approve?: Approve): Value {
    if (value === null || typeof value === "boolean") return value;
    if (typeof value !== "object") {
      const replaced = this.#replaceInText(String(value), approve);
      return replaced === String(value) ? value : replaced;
    }
    const entries = Object.entries(value);
    const build = (from: [string, Value][]): Value =>
      Array.isArray(value) ? from.map(([, item]) => item) : Object.fromEntries(from);
    for (const [index, [key, item]] of entries.entries()) {
      const approveItem: Approve | undefined = approve && ((next) => approve(build(entries.with(index, [key, next]))));
      entries[index] = [approve ? key : this.#replaceInText(key), this.replaceIn(item, approveItem)];
    }
    return build(entries);
  }

  #replaceInText(text: string, approve?: Approve): string {
    let done = "";
    let doneEnd = 0;
    for (let mention = this.#find(text, 0); mention; ) {
      const replaced = done + text.slice(doneEnd, mention.start) + mention.token;
      const isTaken = !approve || approve(replaced + text.slice(mention.end));
      if (isTaken) [done, doneEnd] = [replaced, mention.end];
      mention = this.#find(text, isTaken ? mention.end : mention.start + 1);
    }
    return done + text.slice(doneEnd);
  }

  #find(text: string, from: number): Mention | undefined {
    for (let start = from; start < text.length; start++) {
      if (isWordAt(text, start - 1) || !this.#firstUnits.has(text.charCodeAt(start))) continue;
      for (const length of this.#lengths) {
        const end = start + length;
        if (end > text.length || isWordAt(text, end)) continue;
        const token = this.#tokens.get(text.slice(start, end).toLowerCase());
        if (token) return { start, end, token };
      }
    }
    return undefined;
  }
}

function isWordAt(text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const unit = text.charCodeAt(at);
  return unit < IS_ASCII_WORD.length ? IS_ASCII_WORD[unit] : LETTER_OR_DIGIT.test(text[at]);
}
