import { borrowedUtf8, hashBytes } from "../batch/hash.ts";
import { Sections } from "../sections/sections.ts";
import { areSameBytes, copyWords, wordsOf } from "../table/words.ts";
import { grown } from "./grown.ts";

export const NO_ROW = -1;

const ROW_MASK = 0xffffff;
const LENGTH_BYTES = 2;
const MAX_LOAD = 0.75;
const GUESSED_BUCKETS = 4;
const NO_BYTES = new Uint8Array(0);
const NO_WORDS = wordsOf(NO_BYTES);
/** Up to this many buckets a table grows fourfold, since hashing every id again costs more than the slack. */
const SMALL_TABLE = 2048;
const SPARE = 1.05;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A byte of the hash that neither picks the slot nor, in any but a huge table, the bucket. */
const tagOf = (hash: number): number => (hash << 8) & ~ROW_MASK;

/**
 * Gives each id a small row number, from its bytes, so that no string is made to find an entity. It is an open
 * addressing table whose buckets hold a tag above `row + 1`; the tag settles nearly every mismatch without a look at
 * the id. Ids lie in one arena, each after its length. Freed rows are given out again.
 */
export class IdTable {
  #buckets = new Int32Array(8);
  /** Where each row's id begins in the arena, which is never at 0: that marks a free row. */
  #starts = new Uint32Array(0);
  #arena: Uint8Array = NO_BYTES;
  #words = NO_WORDS;
  #arenaEnd = 0;
  #liveBytes = 0;
  #freeRows: number[] = [];
  #rowCount = 0;

  /** One more than the highest row ever given out. */
  get rowCount(): number {
    return this.#rowCount;
  }

  get size(): number {
    return this.#rowCount - this.#freeRows.length;
  }

  get byteLength(): number {
    return this.#buckets.byteLength + this.#starts.byteLength + this.#arena.byteLength;
  }

  /** The bytes of every id. A row's lie from `startOf` to `endOf`. */
  get arena(): Uint8Array {
    return this.#arena;
  }

  /** The same bytes as `arena`. */
  get words(): DataView {
    return this.#words;
  }

  startOf(row: number): number {
    return this.#starts[row];
  }

  endOf(row: number): number {
    const start = this.#starts[row];
    return start + this.#words.getUint16(start - LENGTH_BYTES, true);
  }

  has(row: number): boolean {
    return row < this.#rowCount && this.#starts[row] !== 0;
  }

  textOf(row: number): string {
    return decoder.decode(this.#arena.subarray(this.startOf(row), this.endOf(row)));
  }

  findText(id: string): number {
    const bytes = borrowedUtf8(id);
    return rowIn(this.#buckets[this.#probe(wordsOf(bytes), 0, bytes.length, hashBytes(bytes, 0, bytes.length))]);
  }

  internText(id: string): number {
    const bytes = borrowedUtf8(id);
    return this.intern(wordsOf(bytes), 0, bytes.length, hashBytes(bytes, 0, bytes.length));
  }

  /**
   * Writes to `rows` the row that each hash probably has, by tags alone, or else 0. One by one, each id would wait for
   * its bucket, then for where it starts, then for its bytes. In short loops with no branches, as here and in
   * `prefetch`, the processor has many such waits going at once.
   */
  guessRows(hashes: Int32Array, from: number, to: number, rows: Int32Array): void {
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    // The first loop only fetches the buckets. The second is too long for many of its passes to overlap.
    for (let at = from; at < to; at++) rows[at - from] = buckets[hashes[at] & mask];
    for (let at = from; at < to; at++) {
      const hash = hashes[at];
      let guess = 1;
      for (let ahead = GUESSED_BUCKETS - 1; ahead >= 0; ahead--) {
        const untagged = buckets[(hash + ahead) & mask] ^ tagOf(hash);
        // All ones if the tag was the same and the bucket is not empty.
        const fits = (((untagged >>> 24) - 1) & -(untagged & ROW_MASK)) >> 31;
        guess ^= (guess ^ untagged) & fits;
      }
      rows[at - from] = guess - 1;
    }
  }

  /** Brings the ids of some rows into the cache. The result means nothing, but unused reads would be compiled away. */
  prefetch(rows: Int32Array, count: number): number {
    const starts = this.#starts;
    const arena = this.#arena;
    let sum = 0;
    for (let at = 0; at < count; at++) sum |= starts[rows[at]];
    for (let at = 0; at < count; at++) sum |= arena[starts[rows[at]]];
    return sum;
  }

  /** The id's row, new if need be. */
  intern(bytes: DataView, start: number, end: number, hash: number): number {
    const bucket = this.#probe(bytes, start, end, hash);
    const found = rowIn(this.#buckets[bucket]);
    return found === NO_ROW ? this.#add(bytes, start, end, hash, bucket) : found;
  }

  /** Makes an empty table as roomy as another. Slots get nearly equal shares, so this saves growing step by step. */
  sizeLike(other: IdTable): void {
    if (other.#buckets.length === this.#buckets.length) return;
    this.#buckets = new Int32Array(other.#buckets.length);
    this.#starts = new Uint32Array(Math.ceil(other.#rowCount * SPARE));
    this.#setArena(new Uint8Array(Math.ceil(other.#arenaEnd * SPARE)));
  }

  /** Frees a row and wipes its id, so that no snapshot holds it. */
  remove(row: number): void {
    const start = this.startOf(row);
    const end = this.endOf(row);
    this.#vacate(this.#probe(this.#words, start, end, this.#hashOf(row)));
    this.#arena.fill(0, start - LENGTH_BYTES, end);
    this.#liveBytes -= LENGTH_BYTES + end - start;
    this.#starts[row] = 0;
    this.#freeRows.push(row);
  }

  save(): Uint8Array {
    return Sections.pack(1, [
      this.#buckets,
      this.#starts.subarray(0, this.#rowCount),
      this.#arena.subarray(0, this.#arenaEnd),
      Uint32Array.from(this.#freeRows),
      Uint32Array.of(this.#liveBytes),
    ]);
  }

  restore(saved: Sections): void {
    this.#buckets = saved.view(0, Int32Array).slice();
    this.#starts = saved.view(1, Uint32Array).slice();
    this.#setArena(saved.view(2, Uint8Array).slice());
    this.#freeRows = Array.from(saved.view(3, Uint32Array));
    this.#liveBytes = saved.view(4, Uint32Array)[0];
    this.#rowCount = this.#starts.length;
    this.#arenaEnd = this.#arena.length;
  }

  /** The bucket that holds the id, or else the empty one where it belongs. */
  #probe(bytes: DataView, start: number, end: number, hash: number): number {
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    const tag = tagOf(hash);
    for (let bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
      const entry = buckets[bucket];
      if (entry === 0 || ((entry & ~ROW_MASK) === tag && this.#is(rowIn(entry), bytes, start, end))) return bucket;
    }
  }

  #is(row: number, bytes: DataView, start: number, end: number): boolean {
    const stored = this.startOf(row);
    return this.endOf(row) - stored === end - start && areSameBytes(bytes, start, this.#words, stored, end - start);
  }

  #add(bytes: DataView, start: number, end: number, hash: number, bucket: number): number {
    const length = end - start;
    if (this.#arenaEnd + LENGTH_BYTES + length > this.#arena.length) this.#makeRoom(LENGTH_BYTES + length);
    const row = this.#freeRows.pop() ?? this.#rowCount++;
    if (row >= ROW_MASK) throw new RangeError("A slot is full: it holds 16,777,215 ids.");
    const at = this.#arenaEnd + LENGTH_BYTES;
    this.#words.setUint16(this.#arenaEnd, length, true);
    copyWords(bytes, start, end, this.#words, at);
    if (row >= this.#starts.length) this.#starts = grown(this.#starts, row + 1);
    this.#starts[row] = at;
    this.#arenaEnd = at + length;
    this.#liveBytes += LENGTH_BYTES + length;
    this.#buckets[bucket] = tagOf(hash) | (row + 1);
    if (this.size > this.#buckets.length * MAX_LOAD) this.#growBuckets();
    return row;
  }

  #makeRoom(length: number): void {
    const old = this.#arena;
    if (this.#liveBytes + length > old.length / 2) {
      this.#setArena(grown(old, this.#arenaEnd + length));
      return;
    }
    const packed = new Uint8Array(old.length);
    let end = 0;
    for (let row = 0; row < this.#rowCount; row++) {
      if (!this.has(row)) continue;
      const record = old.subarray(this.startOf(row) - LENGTH_BYTES, this.endOf(row));
      packed.set(record, end);
      this.#starts[row] = end + LENGTH_BYTES;
      end += record.length;
    }
    this.#setArena(packed);
    this.#arenaEnd = end;
  }

  #setArena(arena: Uint8Array): void {
    this.#arena = arena;
    this.#words = wordsOf(arena);
  }

  #growBuckets(): void {
    const buckets = new Int32Array(this.#buckets.length * (this.#buckets.length <= SMALL_TABLE ? 4 : 2));
    const mask = buckets.length - 1;
    for (let row = 0; row < this.#rowCount; row++) {
      if (!this.has(row)) continue;
      const hash = this.#hashOf(row);
      let bucket = hash & mask;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = tagOf(hash) | (row + 1);
    }
    this.#buckets = buckets;
  }

  /** Empties a bucket, moving back each later entry that a probe would no longer reach across the gap. */
  #vacate(bucket: number): void {
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    let gap = bucket;
    for (let next = (gap + 1) & mask; buckets[next] !== 0; next = (next + 1) & mask) {
      const fromHome = (next - this.#hashOf(rowIn(buckets[next]))) & mask;
      if (fromHome < ((next - gap) & mask)) continue;
      buckets[gap] = buckets[next];
      gap = next;
    }
    buckets[gap] = 0;
  }

  #hashOf(row: number): number {
    return hashBytes(this.#arena, this.startOf(row), this.endOf(row));
  }
}

function rowIn(entry: number): number {
  return (entry & ROW_MASK) - 1;
}
