import { MAX_NESTING } from "../limits.ts";

// Flechette trusts every count in a message's header, so one flipped bit can make it ask for gigabytes and end the
// process. This walks the same FlatBuffers first, and checks only that the counts fit the bytes that are there.
// The slots are those of Message.fbs and Schema.fbs in the Arrow format.

const CONTINUATION = -1;
const MESSAGE = { kind: 1, header: 2, bodyLength: 3, metadata: 4 };
const KIND = { schema: 1, dictionary: 2, records: 3 };
const SCHEMA = { fields: 1, metadata: 2 };
const FIELD = { name: 0, typeKind: 2, type: 3, children: 5, metadata: 6 };
const RECORDS = { nodes: 1, buffers: 2, variadicCounts: 4 };
const DICTIONARY = { records: 1 };
/** A union's type ids, and a timestamp's zone, are the second slot of their type. */
const TYPES_WITH_A_LIST = [10, 14];
const NODE_BYTES = 16;
/** Values that take no room, such as nulls, may outnumber a body's bytes by this many. */
const FREE_VALUES = 64;

/** Throws unless `bytes` is a sequence of whole messages, a schema first, whose counts are within reason. */
export function checkMessages(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0, isFirst = true; isFirst || at < bytes.length; isFirst = false) {
    if (view.getInt32(at, true) !== CONTINUATION) throw new Error("it is not in the stream format");
    const length = view.getUint32(at + 4, true);
    if (length === 0) return;
    if (at + 8 + length > bytes.length) throw new Error("it is cut short");
    at += 8 + length + new Header(new DataView(bytes.buffer, bytes.byteOffset + at + 8, length)).check(isFirst);
  }
}

class Header {
  readonly #view: DataView;
  /** Parts of a header can point at the same bytes, so the work is bounded apart from each count. */
  #workLeft: number;

  constructor(view: DataView) {
    this.#view = view;
    this.#workLeft = view.byteLength * 4;
  }

  /** Returns the length of the message's body. */
  check(isFirst: boolean): number {
    const message = this.#follow(0);
    const kind = this.#byte(message, MESSAGE.kind);
    const header = this.#follow(this.#slot(message, MESSAGE.header));
    const lengthAt = this.#slot(message, MESSAGE.bodyLength);
    const bodyLength = lengthAt === undefined ? 0 : Number(this.#view.getBigUint64(lengthAt, true));
    if (isFirst !== (kind === KIND.schema)) throw new Error("it must have one schema, first");
    this.#checkMetadata(message, MESSAGE.metadata);
    if (kind === KIND.schema) {
      this.#checkMetadata(header, SCHEMA.metadata);
      for (const field of this.#items(header, SCHEMA.fields, 4)) this.#checkField(this.#follow(field), 1);
    } else {
      const records = kind === KIND.dictionary ? this.#follow(this.#slot(header, DICTIONARY.records)) : header;
      this.#checkRecords(records, bodyLength);
    }
    return bodyLength;
  }

  #checkField(field: number, depth: number): void {
    if (depth > MAX_NESTING) throw new Error(`a column is nested deeper than ${MAX_NESTING} levels`);
    this.#count(field, FIELD.name, 1);
    this.#checkMetadata(field, FIELD.metadata);
    if (TYPES_WITH_A_LIST.includes(this.#byte(field, FIELD.typeKind))) {
      this.#count(this.#follow(this.#slot(field, FIELD.type)), 1, 1);
    }
    for (const child of this.#items(field, FIELD.children, 4)) this.#checkField(this.#follow(child), depth + 1);
  }

  #checkRecords(records: number, bodyLength: number): void {
    const buffers = this.#items(records, RECORDS.buffers, NODE_BYTES).length;
    const fits = (at: number, most: number): boolean => this.#view.getBigUint64(at, true) <= most;
    const isSound =
      this.#items(records, RECORDS.nodes, NODE_BYTES).every((at) => fits(at, bodyLength + FREE_VALUES)) &&
      this.#items(records, RECORDS.variadicCounts, 8).every((at) => fits(at, buffers));
    if (!isSound) throw new Error("a column declares more values than it holds");
  }

  #checkMetadata(table: number, slot: number): void {
    for (const pair of this.#items(table, slot, 4)) {
      for (const text of [0, 1]) this.#count(this.#follow(pair), text, 1);
    }
  }

  /** Where each item of a vector is. */
  #items(table: number, slot: number, itemBytes: number): number[] {
    const length = this.#count(table, slot, itemBytes);
    const start = length === 0 ? 0 : this.#follow(this.#slot(table, slot)) + 4;
    return Array.from({ length }, (_, index) => start + index * itemBytes);
  }

  #count(table: number, slot: number, itemBytes: number): number {
    const at = this.#slot(table, slot);
    const count = at === undefined ? 0 : this.#view.getUint32(this.#follow(at), true);
    this.#workLeft -= count * itemBytes;
    if (this.#workLeft < 0) throw new Error("a header declares more than it holds");
    return count;
  }

  #byte(table: number, slot: number): number {
    const at = this.#slot(table, slot);
    return at === undefined ? 0 : this.#view.getUint8(at);
  }

  /** Where a table keeps a slot's value, or undefined if it has none. */
  #slot(table: number, slot: number): number | undefined {
    const slots = table - this.#view.getInt32(table, true);
    const entry = 4 + 2 * slot;
    const offset = entry < this.#view.getInt16(slots, true) ? this.#view.getInt16(slots + entry, true) : 0;
    return offset === 0 ? undefined : table + offset;
  }

  #follow(at: number | undefined): number {
    if (at === undefined) throw new Error("a header lacks a part");
    return at + this.#view.getInt32(at, true);
  }
}
