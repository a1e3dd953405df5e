import { Dictionary } from "./dictionary.ts";
import { NONE, withRoom } from "./rows.ts";

const HEADER = 2;

/**
 * The type and features of each event, as numbers. A label is the position of a block in one array:
 *
 *     type | count | feature x count
 *
 * A freed block waits for another of its size, chained through its first cell.
 */
export class Labels {
  readonly types = new Dictionary();
  readonly features = new Dictionary();
  #cells = new Int32Array(0);
  #end = 0;
  #cellsInUse = 0;
  #freeByCount = new Int32Array(0);
  #mostFeatures = 0;

  /** No label has ever had more features than this. */
  get mostFeatures(): number {
    return this.#mostFeatures;
  }

  /** Rises whenever something worked out from the names, or from `mostFeatures`, may no longer hold. */
  get version(): number {
    return this.types.version + this.features.version + this.#mostFeatures;
  }

  get bytesUsed(): number {
    return this.#cellsInUse * 4 + this.types.bytesUsed + this.features.bytesUsed;
  }

  /** A repeated feature counts once, and with no features the type stands in as the only one. */
  add(type: string, features: readonly string[]): number {
    const distinct = features.length === 0 ? [type] : withoutRepeats(features);
    const label = this.#allocate(distinct.length);
    const cells = this.#cells;
    cells[label] = this.types.use(type);
    cells[label + 1] = distinct.length;
    for (let at = 0; at < distinct.length; at++) cells[label + HEADER + at] = this.features.use(distinct[at]);
    return label;
  }

  remove(label: number): void {
    const count = this.count(label);
    this.types.release(this.type(label));
    for (let at = 0; at < count; at++) this.features.release(this.feature(label, at));
    this.#cells[label] = this.#freeByCount[count];
    this.#freeByCount[count] = label;
    this.#cellsInUse -= HEADER + count;
  }

  type(label: number): number {
    return this.#cells[label];
  }

  count(label: number): number {
    return this.#cells[label + 1];
  }

  feature(label: number, position: number): number {
    return this.#cells[label + HEADER + position];
  }

  has(label: number, feature: number): boolean {
    for (let at = this.count(label) - 1; at >= 0; at--) if (this.feature(label, at) === feature) return true;
    return false;
  }

  /** Order counts, because a noisy-OR's last digit depends on it. */
  equal(label: number, other: number): boolean {
    const size = HEADER + this.count(label);
    for (let at = 0; at < size; at++) if (this.#cells[label + at] !== this.#cells[other + at]) return false;
    return true;
  }

  /** 30 bits, so that it is a small integer on every platform. */
  hash(label: number): number {
    const end = label + HEADER + this.count(label);
    let hash = 0;
    for (let at = label; at < end; at++) hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + this.#cells[at];
    return hash & 0x3fffffff;
  }

  #allocate(count: number): number {
    if (count > this.#mostFeatures) {
      this.#mostFeatures = count;
      this.#freeByCount = withRoom(this.#freeByCount, count, NONE);
    }
    this.#cellsInUse += HEADER + count;
    const freed = this.#freeByCount[count];
    if (freed !== NONE) {
      this.#freeByCount[count] = this.#cells[freed];
      return freed;
    }
    const label = this.#end;
    this.#end += HEADER + count;
    if (this.#end > this.#cells.length) this.#cells = withRoom(this.#cells, this.#end);
    return label;
  }
}

function withoutRepeats(names: readonly string[]): readonly string[] {
  for (let at = 1; at < names.length; at++) {
    if (at > 8 || names.indexOf(names[at]) < at) return [...new Set(names)];
  }
  return names;
}
