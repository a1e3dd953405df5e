import { hash } from "node:crypto";

const KEEP_SECONDS = 24 * 3600;
const PARTITIONS = 256;
const MOST_LOAD = 0.8;
const LOAD_AFTER_REBUILD = 0.55;

/** A row is eight 32-bit words, the first three of them the key's hash. One that expires at 0 is vacant. */
const WORD = { digest: 3, expiresAt: 4, accepted: 5, skipped: 6, outcome: 7 };
const ROW_WORDS = 8;
const KEY_BYTES = 12;

/** 96 bits of a key's SHA-256, then 32 that tell its request from another, in base64. The key itself is never kept. */
export type Fingerprint = string;

export function fingerprintOf(key: string, requestChecksum: number): Fingerprint {
  const bytes = hash("sha256", key, "buffer");
  bytes.writeUInt32LE(requestChecksum, KEY_BYTES);
  return bytes.toString("base64url", 0, KEY_BYTES + 4);
}

/** The part of a fingerprint that comes from the key alone. */
export function keyOf(fingerprint: Fingerprint): string {
  return fingerprint.slice(0, (KEY_BYTES * 4) / 3);
}

/** What a request was answered with. `outcome` is a batch's duplicates, or what another command found. */
export interface Counts {
  accepted: number;
  skipped: number;
  outcome: number;
}

/**
 * The idempotency keys of the last 24 hours, at 32 bytes a row, with open addressing. It is cut into partitions so
 * that growing, sweeping and saving each pause for a small share of it.
 */
export class KeyTable {
  static readonly PARTITIONS = PARTITIONS;
  readonly #partitions: Uint32Array[] = Array.from({ length: PARTITIONS }, () => new Uint32Array(0));
  readonly #counts = new Uint32Array(PARTITIONS);
  readonly #words = new Uint32Array(ROW_WORDS);
  readonly #wordBytes = Buffer.from(this.#words.buffer);
  #bytes = 0;

  get bytes(): number {
    return this.#bytes;
  }

  /** The first answer to this request, "reused" if its key came with another, or undefined if the key is new. */
  find(fingerprint: Fingerprint, nowMs: number): Counts | "reused" | undefined {
    const rows = this.#partitions[this.#load(fingerprint)];
    if (rows.length === 0) return undefined;
    const at = probe(rows, this.#words, 0);
    if (rows[at + WORD.expiresAt] * 1000 <= nowMs) return undefined;
    if (rows[at + WORD.digest] !== this.#words[WORD.digest]) return "reused";
    return { accepted: rows[at + WORD.accepted], skipped: rows[at + WORD.skipped], outcome: rows[at + WORD.outcome] };
  }

  add(fingerprint: Fingerprint, atMs: number, { accepted, skipped, outcome }: Counts): void {
    const partition = this.#load(fingerprint);
    this.#words.set([Math.floor(atMs / 1000) + 1 + KEEP_SECONDS, accepted, skipped, outcome], WORD.expiresAt);
    if ((this.#counts[partition] + 1) * ROW_WORDS > this.#partitions[partition].length * MOST_LOAD) {
      this.#rebuild(partition, this.#liveRows(partition, atMs), 4);
    }
    const rows = this.#partitions[partition];
    const at = probe(rows, this.#words, 0);
    if (rows[at + WORD.expiresAt] === 0) this.#counts[partition]++;
    rows.set(this.#words, at);
  }

  /** Gives back the memory of a partition's expired keys. */
  sweep(partition: number, nowMs: number): void {
    const live = this.#liveRows(partition, nowMs);
    if (live.length < this.#counts[partition] * ROW_WORDS) this.#rebuild(partition, live, 0);
  }

  save(partition: number, nowMs: number): Uint8Array {
    const live = this.#liveRows(partition, nowMs);
    return new Uint8Array(live.buffer, 0, live.byteLength);
  }

  restore(partition: number, saved: Uint8Array): void {
    this.#rebuild(partition, new Uint32Array(saved.buffer, saved.byteOffset, saved.length / 4), 0);
  }

  /** Puts a fingerprint in the scratch row, and returns its partition. */
  #load(fingerprint: Fingerprint): number {
    this.#wordBytes.write(fingerprint, "base64url");
    return this.#words[1] % PARTITIONS;
  }

  #liveRows(partition: number, nowMs: number): Uint32Array {
    const rows = this.#partitions[partition];
    const live = new Uint32Array(this.#counts[partition] * ROW_WORDS);
    let end = 0;
    for (let at = 0; at < rows.length; at += ROW_WORDS) {
      if (rows[at + WORD.expiresAt] * 1000 <= nowMs) continue;
      copyRow(rows, at, live, end);
      end += ROW_WORDS;
    }
    return live.subarray(0, end);
  }

  #rebuild(partition: number, live: Uint32Array, spareRows: number): void {
    const count = live.length / ROW_WORDS;
    const rows = new Uint32Array(Math.ceil((count + spareRows) / LOAD_AFTER_REBUILD) * ROW_WORDS);
    for (let at = 0; at < live.length; at += ROW_WORDS) copyRow(live, at, rows, probe(rows, live, at));
    this.#bytes += rows.byteLength - this.#partitions[partition].byteLength;
    this.#partitions[partition] = rows;
    this.#counts[partition] = count;
  }
}

/** Where the key that starts at `keys[keyAt]` is, or the vacant row where it belongs. */
function probe(rows: Uint32Array, keys: Uint32Array, keyAt: number): number {
  for (let at = (keys[keyAt] % (rows.length / ROW_WORDS)) * ROW_WORDS; ; at = (at + ROW_WORDS) % rows.length) {
    if (rows[at + WORD.expiresAt] === 0) return at;
    if (rows[at] === keys[keyAt] && rows[at + 1] === keys[keyAt + 1] && rows[at + 2] === keys[keyAt + 2]) return at;
  }
}

function copyRow(from: Uint32Array, fromAt: number, to: Uint32Array, toAt: number): void {
  for (let word = 0; word < ROW_WORDS; word++) to[toAt + word] = from[fromAt + word];
}
