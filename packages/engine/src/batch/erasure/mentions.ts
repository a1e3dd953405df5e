import type { Value } from "../../model/model.ts";

/** Whether to replace one mention, given the value as it would then be. */
export type Approve = (replaced: Value) => boolean;

/** Finds ids where they stand as whole words, in any letter case, and puts each one's token in its place. */
export class Mentions {
  readonly #tokens = new Map<string, string>();
  readonly #pattern: RegExp;

  constructor(tokens: Iterable<[id: string, token: string]>) {
    for (const [id, token] of tokens) this.#tokens.set(id, token);
    const ids = [...this.#tokens.keys()].sort((a, b) => b.length - a.length);
    const choices = ids.map((id) => id.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|") || "(?!)";
    this.#pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices})(?![\\p{L}\\p{N}])`, "giu");
    for (const [id, token] of [...this.#tokens]) {
      if (!this.#tokens.has(id.toLowerCase())) this.#tokens.set(id.toLowerCase(), token);
    }
  }

  get isEmpty(): boolean {
    return this.#tokens.size === 0;
  }

  areIn(text: string): boolean {
    return text.search(this.#pattern) >= 0;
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
    let result = text;
    // From the end, so that the positions of the earlier mentions still hold.
    for (const { 0: mention, index } of [...text.matchAll(this.#pattern)].reverse()) {
      const replaced = result.slice(0, index) + this.#tokenOf(mention) + result.slice(index + mention.length);
      if (!approve || approve(replaced)) result = replaced;
    }
    return result;
  }

  #tokenOf(mention: string): string {
    return this.#tokens.get(mention) ?? this.#tokens.get(mention.toLowerCase()) ?? [...this.#tokens.values()][0];
  }
}
