import { crc32 } from "node:zlib";
import { hashOfEntity } from "@ebbline/engine/shard";

const BUCKETS = 256;
const RECENT_SIZE = 1 << 12;
/** A span starts with two words for each bucket, where it ends and its checksum, and then the checksum of those. */
const HEAD_BYTES = 4 * (2 * BUCKETS + 1);

/** Which records concern which entities: the hash of an id, beside a record's sequence less `first`. */
export interface Postings {
  first: number;
  hashes: Int32Array;
  offsets: Int32Array;
}

const bucketOf = (hash: number): number => hash >>> 24;

export class PostingsWriter {
  length = 0;
  readonly first: number;
  #hashes = new Int32Array(64);
  #offsets = new Int32Array(64);
  /** By the low bits of a hash: its last entry. It spares most of the repeats of a busy entity within a record. */
  readonly #recent = new Int32Array(RECENT_SIZE).fill(-1);

  constructor(first: number) {
    this.first = first;
  }

  addEntity(entity: string, sequence: number): void {
    this.addHashes(Int32Array.of(hashOfEntity(entity)), sequence);
  }

  addHashes(added: Int32Array | undefined, sequence: number): void {
    if (!added) return;
    this.#reserve(added.length);
    const [hashes, offsets, recent] = [this.#hashes, this.#offsets, this.#recent];
    const start = this.length;
    let end = start;
    for (let event = 0; event < added.length; event++) {
      const hash = added[event];
      const last = recent[hash & (RECENT_SIZE - 1)];
      if (last >= start && hashes[last] === hash) continue;
      recent[hash & (RECENT_SIZE - 1)] = end;
      hashes[end++] = hash;
    }
    offsets.fill(sequence - this.first, start, end);
    this.length = end;
  }

  addAll({ first, hashes, offsets }: Postings): void {
    this.#reserve(hashes.length);
    this.#hashes.set(hashes, this.length);
    const shift = first - this.first;
    for (let at = 0; at < offsets.length; at++) this.#offsets[this.length + at] = offsets[at] + shift;
    this.length += hashes.length;
  }

  /** Views, which later additions leave as they are. */
  finish(): Postings {
    const { first, length } = this;
    return { first, hashes: this.#hashes.subarray(0, length), offsets: this.#offsets.subarray(0, length) };
  }

  #reserve(more: number): void {
    if (this.length + more <= this.#hashes.length) return;
    const grown = (old: Int32Array): Int32Array<ArrayBuffer> => {
      const larger = new Int32Array(Math.max(2 * old.length, this.length + more));
      larger.set(old);
      return larger;
    };
    [this.#hashes, this.#offsets] = [grown(this.#hashes), grown(this.#offsets)];
  }
}

/** The records that may concern a hash, in order. One may come more than once. */
export function sequencesIn({ first, hashes, offsets }: Postings, hash: number): number[] {
  const found: number[] = [];
  for (let at = hashes.indexOf(hash); at >= 0; at = hashes.indexOf(hash, at + 1)) found.push(first + offsets[at]);
  return found;
}

/** The stored form: a head, then for each bucket its hashes and its offsets. Grouping by counting needs no sort. */
export function packSpan({ hashes, offsets }: Postings): Uint8Array {
  const sizes = new Int32Array(BUCKETS);
  for (let at = 0; at < hashes.length; at++) sizes[bucketOf(hashes[at])]++;
  const words = new Int32Array(HEAD_BYTES / 4 + 2 * hashes.length);
  const next = new Int32Array(BUCKETS);
  for (let bucket = 0, end = HEAD_BYTES / 4; bucket < BUCKETS; bucket++) {
    next[bucket] = end;
    end += 2 * sizes[bucket];
    words[2 * bucket] = end;
  }
  for (let at = 0; at < hashes.length; at++) {
    const bucket = bucketOf(hashes[at]);
    words[next[bucket] + sizes[bucket]] = offsets[at];
    words[next[bucket]++] = hashes[at];
  }
  sizes.forEach((size, bucket) => {
    words[2 * bucket + 1] = checksumOf(words.subarray(words[2 * bucket] - 2 * size, words[2 * bucket]));
  });
  words[2 * BUCKETS] = checksumOf(words.subarray(0, 2 * BUCKETS));
  return new Uint8Array(words.buffer);
}

/** A stored span, of which only the head is in memory. */
export class Span {
  readonly first: number;
  readonly #read: (offset: number, length: number) => Promise<Uint8Array>;
  #head?: Int32Array;

  constructor(first: number, read: (offset: number, length: number) => Promise<Uint8Array>) {
    this.first = first;
    this.#read = read;
  }

  /** Undefined if the span is damaged. */
  async sequencesOf(hash: number): Promise<number[] | undefined> {
    const head = this.#head ?? (await this.#words(0, HEAD_BYTES / 4));
    if (!this.#head && head[2 * BUCKETS] !== checksumOf(head.subarray(0, 2 * BUCKETS))) return undefined;
    this.#head = head;
    const bucket = bucketOf(hash);
    const [start, end] = [head[2 * bucket - 2] ?? HEAD_BYTES / 4, head[2 * bucket]];
    const words = await this.#words(start, end);
    if (checksumOf(words) !== head[2 * bucket + 1]) return undefined;
    const half = words.length / 2;
    return sequencesIn({ first: this.first, hashes: words.subarray(0, half), offsets: words.subarray(half) }, hash);
  }

  async #words(start: number, end: number): Promise<Int32Array> {
    const words = new Int32Array(end - start);
    if (end > start) new Uint8Array(words.buffer).set(await this.#read(4 * start, words.byteLength));
    return words;
  }
}

function checksumOf(words: Int32Array): number {
  return words.length === 0 ? 0 : crc32(words) | 0;
}
