import type { Value } from "../model/model.ts";

/** An attribute that a command set, for good if `untilMs` is null. */
export interface Setting {
  name: string;
  value: Value;
  untilMs: number | null;
}

const NO_SETTINGS: readonly Setting[] = [];

/** Settings by row. Few entities have any, so they take no place in the rows. */
export class Settings {
  readonly #byRow = new Map<number, readonly Setting[]>();
  #byteLength = 0;

  get byteLength(): number {
    return this.#byteLength;
  }

  of(row: number): readonly Setting[] {
    return this.#byRow.size === 0 ? NO_SETTINGS : (this.#byRow.get(row) ?? NO_SETTINGS);
  }

  set(row: number, settings: readonly Setting[]): void {
    this.#byteLength += bytesOf(settings) - bytesOf(this.of(row));
    if (settings.length > 0) this.#byRow.set(row, settings);
    else this.#byRow.delete(row);
  }

  toJSON(): [row: number, settings: readonly Setting[]][] {
    return [...this.#byRow];
  }
}

function bytesOf(settings: readonly Setting[]): number {
  return settings.length === 0 ? 0 : 2 * JSON.stringify(settings).length;
}
