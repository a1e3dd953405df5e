import type { Batch } from "../batch/batch.ts";
import type { Measures } from "../batch/measures.ts";
import { type Event, type Origins, recordLength } from "../entities/event.ts";
import { grown } from "../entities/grown.ts";
import type { IdTable } from "../entities/id-table.ts";
import type { Rows } from "../entities/rows.ts";
import type { Slot } from "../entities/slot.ts";

/** Up to this many, moving each event back to its place beats a general sort. */
const INSERTION_SORT_LIMIT = 24;
const LEFT_OUT = -1;

/** The part of a batch that belongs to one slot. */
export interface Share {
  batch: Batch;
  from: number;
  to: number;
}

/**
 * One slot's events, gathered by entity. A group is one entity's events. Their records are copied side by side, by
 * counting and with no comparing, so that applying them reads memory in order. An arrival is a record's number.
 */
export class Arrivals implements Origins {
  /** Arrivals, group after group: each group in the order that it came, until it is sorted. */
  order = new Uint32Array(0);
  count = 0;
  groupCount = 0;
  /** Keeps the compiler from dropping the prefetches. */
  prefetched = 0;
  readonly #recordLength: number = 0;
  #shares: readonly Share[] = [];
  #records = new Float64Array(0);
  /** For each arrival, its share and its position in that share's batch. Few models ask, so it is filled on demand. */
  #origins = new Uint32Array(0);
  #hasOrigins = false;
  /** By event, counted through the shares: first its group, and then its arrival. */
  #placeOf = new Int32Array(0);
  #rowOfGroup = new Int32Array(0);
  /** First each group's size, then where its next record goes, and so at last where it ends. */
  #endOfGroup = new Int32Array(0);
  /** A row's group plus one, and 0 again for every row once gathering ends. */
  #groupOfRow = new Int32Array(0);

  constructor(measures: Measures) {
    this.#recordLength = recordLength(measures);
  }

  /**
   * Takes the shares' events and gives each entity a row. It leaves out those after `untilMs`. Any that is later than
   * `latestMs` counts as then.
   */
  gather({ ids, rows }: Slot, shares: readonly Share[], untilMs: number, latestMs: number): void {
    let total = 0;
    for (const { from, to } of shares) total += to - from;
    this.#reserve(total, ids.rowCount + total);
    this.#shares = shares;
    this.#hasOrigins = false;
    this.groupCount = 0;
    if (ids.rowCount > 0) this.#prefetch(ids, rows, shares[0]);
    for (let share = 0, seen = 0; share < shares.length; share++) seen = this.#group(ids, shares[share], seen, untilMs);
    rows.reserve(ids.rowCount);
    this.#startGroups();
    this.#place(total);
    for (let share = 0, seen = 0; share < shares.length; share++) seen = this.#copy(shares[share], seen, latestMs);
  }

  rowOf(group: number): number {
    return this.#rowOfGroup[group];
  }

  /** Where a group ends in `order`, and the next begins. */
  endOf(group: number): number {
    return this.#endOfGroup[group];
  }

  timeOf(arrival: number): number {
    return this.#records[arrival * this.#recordLength];
  }

  batchOf(arrival: number): Batch {
    return this.#shares[this.#allOrigins()[2 * arrival]].batch;
  }

  indexOf(arrival: number): number {
    return this.#allOrigins()[2 * arrival + 1];
  }

  moveTo(event: Event, arrival: number): void {
    event.moveTo(this.#records, arrival * this.#recordLength, arrival);
  }

  /** Sorts a part of `order` by time, then arrival. */
  sortByTime(from: number, to: number): void {
    const { order } = this;
    for (let next = from + 1; next < to; next++) {
      const arrival = order[next];
      const timeMs = this.timeOf(arrival);
      if (this.timeOf(order[next - 1]) <= timeMs) continue;
      if (to - from > INSERTION_SORT_LIMIT) {
        order.subarray(from, to).sort((a, b) => this.timeOf(a) - this.timeOf(b) || a - b);
        return;
      }
      let place = next;
      for (; place > from && this.timeOf(order[place - 1]) > timeMs; place--) order[place] = order[place - 1];
      order[place] = arrival;
    }
  }

  #prefetch(ids: IdTable, rows: Rows, { batch, from, to }: Share): void {
    const guesses = this.#placeOf;
    ids.guessRows(batch.hashes, from, to, guesses);
    this.prefetched = ids.prefetch(guesses, to - from) ^ rows.prefetch(guesses, to - from);
  }

  #group(ids: IdTable, { batch, from, to }: Share, seen: number, untilMs: number): number {
    const { hashes, entityWords, entityOffsets, times } = batch;
    const groupOfRow = this.#groupOfRow;
    const groupOf = this.#placeOf;
    const sizes = this.#endOfGroup;
    for (let event = from; event < to; event++) {
      let group = LEFT_OUT;
      if (times[event] <= untilMs) {
        const row = ids.intern(entityWords, entityOffsets[event], entityOffsets[event + 1], hashes[event]);
        if (groupOfRow[row] === 0) {
          this.#rowOfGroup[this.groupCount] = row;
          sizes[this.groupCount] = 0;
          groupOfRow[row] = ++this.groupCount;
        }
        group = groupOfRow[row] - 1;
        sizes[group]++;
      }
      groupOf[seen + event - from] = group;
    }
    return seen + to - from;
  }

  /** Turns each group's size into its start. */
  #startGroups(): void {
    const ends = this.#endOfGroup;
    this.count = 0;
    for (let group = 0; group < this.groupCount; group++) {
      const size = ends[group];
      ends[group] = this.count;
      this.count += size;
      this.#groupOfRow[this.#rowOfGroup[group]] = 0;
    }
  }

  /** Turns each event's group into its arrival. Those left out all get the one past the last, which nobody reads. */
  #place(total: number): void {
    const { order, count } = this;
    const ends = this.#endOfGroup;
    const placeOf = this.#placeOf;
    for (let seen = 0; seen < total; seen++) {
      const group = placeOf[seen];
      placeOf[seen] = group === LEFT_OUT ? count : ends[group]++;
      order[seen] = seen;
    }
  }

  #copy({ batch, from, to }: Share, seen: number, latestMs: number): number {
    const { times, numbers, numberCount, tests, testCount } = batch;
    const records = this.#records;
    const length = this.#recordLength;
    const placeOf = this.#placeOf;
    const shift = seen - from;
    for (let event = from; event < to; event++) {
      records[placeOf[event + shift] * length] = Math.min(times[event], latestMs);
    }
    for (let number = 0, cell = 1; number < numberCount; number++, cell++) {
      for (let event = from; event < to; event++)
        records[placeOf[event + shift] * length + cell] = numbers[event * numberCount + number];
    }
    for (let test = 0, cell = 1 + numberCount; test < testCount; test++, cell++) {
      for (let event = from; event < to; event++)
        records[placeOf[event + shift] * length + cell] = tests[event * testCount + test];
    }
    return to + shift;
  }

  #allOrigins(): Uint32Array {
    const origins = this.#origins;
    if (this.#hasOrigins) return origins;
    this.#hasOrigins = true;
    for (let share = 0, seen = 0; share < this.#shares.length; share++) {
      for (let { from: event, to } = this.#shares[share]; event < to; event++) {
        const arrival = this.#placeOf[seen++];
        origins[2 * arrival] = share;
        origins[2 * arrival + 1] = event;
      }
    }
    return origins;
  }

  #reserve(events: number, rows: number): void {
    if (rows > this.#groupOfRow.length) this.#groupOfRow = grown(this.#groupOfRow, rows, 2);
    if (events <= this.order.length) return;
    const capacity = Math.ceil(events * 1.25);
    this.order = new Uint32Array(capacity);
    this.#records = new Float64Array(capacity * this.#recordLength);
    this.#origins = new Uint32Array(2 * capacity);
    this.#placeOf = new Int32Array(capacity);
    this.#rowOfGroup = new Int32Array(capacity);
    this.#endOfGroup = new Int32Array(capacity);
  }
}
