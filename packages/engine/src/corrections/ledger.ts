import { hashBytes } from "../batch/hash.ts";
import type { Measures } from "../batch/measures.ts";
import { type Event, recordLength } from "../entities/event.ts";
import { grown } from "../entities/grown.ts";
import { IdTable, NO_ROW } from "../entities/id-table.ts";
import { Sections } from "../sections/sections.ts";
import { eventKey } from "./event-key.ts";

export const NO_ENTRY = -1;

const LINK = { row: 0, id: 1, nextOfEntity: 2, nextOfId: 3, previousOfId: 4, count: 5 } as const;
const FACT = { digest: 0, serial: 1, cause: 2, record: 3 } as const;

/**
 * The events of one slot that can still be corrected: for each, an entry with its record. An entry is
 * found by entity and id, and lies on two chains: its entity's, to recompute from, and its id's, to retract by.
 */
export class Ledger {
  readonly #ids = new IdTable();
  /** Keyed by the rows of an entity and an id. The row that it gives is the entry. */
  readonly #pairs = new IdTable();
  #firstOfId = new Int32Array(0);
  #links = new Int32Array(0);
  #facts = new Float64Array(0);
  #serial = 0;
  readonly #measures: Measures;
  readonly #factCount: number;
  readonly #key = new Int32Array(2);
  readonly #keyBytes = new Uint8Array(this.#key.buffer);
  readonly #keyWords = new DataView(this.#key.buffer);

  constructor(measures: Measures) {
    this.#measures = measures;
    this.#factCount = FACT.record + recordLength(measures);
  }

  get byteLength(): number {
    const tables = this.#ids.byteLength + this.#pairs.byteLength;
    return tables + this.#firstOfId.byteLength + this.#links.byteLength + this.#facts.byteLength;
  }

  /** Entries are numbered as they are made. This is the next one's number. */
  get serial(): number {
    return this.#serial;
  }

  /** The entry for this entity and the event's id. If that has to be made, its serial says so and it is still empty. */
  entryFor(row: number, event: Event): number {
    const id = this.#idOf(event);
    this.#key[0] = row;
    // An event with no id repeats nothing, so it gets a key that no id has.
    this.#key[1] = id === NO_ROW ? ~(this.#serial % 2 ** 31) : id;
    const known = this.#pairs.size;
    const entry = this.#pairs.intern(this.#keyWords, 0, 8, hashBytes(this.#keyBytes, 0, 8));
    if (this.#pairs.size > known) this.#begin(entry, row, id);
    return entry;
  }

  /** The entries of every entity that has an event with this id. */
  entriesOfId(id: string): number[] {
    const found = this.#ids.findText(id);
    const entries: number[] = [];
    let entry = found === NO_ROW ? NO_ENTRY : this.#firstOfId[found];
    for (; entry !== NO_ENTRY; entry = this.#link(entry, LINK.nextOfId)) entries.push(entry);
    return entries;
  }

  write(entry: number, event: Event): void {
    this.#facts[entry * this.#factCount + FACT.digest] = event.batch?.digests[event.index] ?? 0;
    event.copyTo(this.#facts, entry * this.#factCount + FACT.record);
  }

  read(entry: number, event: Event): void {
    event.moveTo(this.#facts, entry * this.#factCount + FACT.record, 0);
  }

  repeats(entry: number, event: Event): boolean {
    return this.#facts[entry * this.#factCount + FACT.digest] === event.batch?.digests[event.index];
  }

  rowOf(entry: number): number {
    return this.#link(entry, LINK.row);
  }

  /** The entry's `eventKey`, given the weight that a score reads of it. */
  keyOf(entry: number, weight: number): number {
    const ids = this.#ids;
    const id = this.#link(entry, LINK.id);
    const start = id === NO_ROW ? 0 : ids.startOf(id);
    return eventKey(ids.arena, start, id === NO_ROW ? 0 : ids.endOf(id), this.timeOf(entry), weight);
  }

  timeOf(entry: number): number {
    return this.#facts[entry * this.#factCount + FACT.record];
  }

  serialOf(entry: number): number {
    return this.#facts[entry * this.#factCount + FACT.serial];
  }

  /** The handle of the event among the stored causes. */
  causeOf(entry: number): number {
    return this.#facts[entry * this.#factCount + FACT.cause];
  }

  setCause(entry: number, handle: number): void {
    this.#facts[entry * this.#factCount + FACT.cause] = handle;
  }

  /** The entries on an entity's chain. */
  chainFrom(first: number): number[] {
    const entries: number[] = [];
    for (let entry = first; entry !== NO_ENTRY; entry = this.#link(entry, LINK.nextOfEntity)) entries.push(entry);
    return entries;
  }

  chain(entry: number, next: number): void {
    this.#setLink(entry, LINK.nextOfEntity, next);
  }

  /** Frees an entry, and its id with its last entry. The caller takes it off its entity's chain. */
  remove(entry: number): void {
    const id = this.#link(entry, LINK.id);
    if (id !== NO_ROW) {
      const next = this.#link(entry, LINK.nextOfId);
      const previous = this.#link(entry, LINK.previousOfId);
      if (next !== NO_ENTRY) this.#setLink(next, LINK.previousOfId, previous);
      if (previous !== NO_ENTRY) this.#setLink(previous, LINK.nextOfId, next);
      else this.#firstOfId[id] = next;
      if (this.#firstOfId[id] === NO_ENTRY) this.#ids.remove(id);
    }
    this.#facts.fill(0, entry * this.#factCount, (entry + 1) * this.#factCount);
    this.#pairs.remove(entry);
  }

  save(): Uint8Array {
    return Sections.pack(1, [
      this.#ids.save(),
      this.#pairs.save(),
      this.#firstOfId.subarray(0, this.#ids.rowCount),
      this.#links.subarray(0, this.#pairs.rowCount * LINK.count),
      this.#facts.subarray(0, this.#pairs.rowCount * this.#factCount),
      Float64Array.of(this.#serial),
    ]);
  }

  restore(saved: Sections): void {
    this.#ids.restore(saved.nested(0));
    this.#pairs.restore(saved.nested(1));
    this.#firstOfId = saved.view(2, Int32Array).slice();
    this.#links = saved.view(3, Int32Array).slice();
    this.#facts = saved.view(4, Float64Array).slice();
    this.#serial = saved.view(5, Float64Array)[0];
  }

  /** Copies another model's ledger into this empty one. A measure that the other did not take is 0. */
  takeOver(former: Ledger): void {
    this.restore(new Sections(former.save()));
    const namesOf = ({ numbers, tests }: Measures): string[] => [
      ...Object.keys(FACT),
      ...[...numbers, ...tests].map((measure) => JSON.stringify(measure)),
    ];
    const formerNames = namesOf(former.#measures);
    const columns = namesOf(this.#measures).map((name) => formerNames.indexOf(name));
    this.#facts = new Float64Array(this.#pairs.rowCount * this.#factCount).map((_, at) => {
      const column = columns[at % this.#factCount];
      return column < 0 ? 0 : former.#facts[Math.floor(at / this.#factCount) * former.#factCount + column];
    });
  }

  #idOf({ batch, index }: Event): number {
    if (!batch || batch.idOffsets[index] === batch.idOffsets[index + 1]) return NO_ROW;
    const start = batch.idOffsets[index];
    const end = batch.idOffsets[index + 1];
    const known = this.#ids.size;
    const id = this.#ids.intern(batch.idWords, start, end, hashBytes(batch.idBytes, start, end));
    if (this.#ids.size > known) {
      this.#firstOfId = grown(this.#firstOfId, id + 1);
      this.#firstOfId[id] = NO_ENTRY;
    }
    return id;
  }

  #begin(entry: number, row: number, id: number): void {
    this.#links = grown(this.#links, (entry + 1) * LINK.count);
    this.#facts = grown(this.#facts, (entry + 1) * this.#factCount);
    this.#facts[entry * this.#factCount + FACT.serial] = this.#serial++;
    this.#setLink(entry, LINK.row, row);
    this.#setLink(entry, LINK.id, id);
    if (id === NO_ROW) return;
    const next = this.#firstOfId[id];
    this.#setLink(entry, LINK.nextOfId, next);
    this.#setLink(entry, LINK.previousOfId, NO_ENTRY);
    if (next !== NO_ENTRY) this.#setLink(next, LINK.previousOfId, entry);
    this.#firstOfId[id] = entry;
  }

  #link(entry: number, link: number): number {
    return this.#links[entry * LINK.count + link];
  }

  #setLink(entry: number, link: number, value: number): void {
    this.#links[entry * LINK.count + link] = value;
  }
}
