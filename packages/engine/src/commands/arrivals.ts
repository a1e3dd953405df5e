import type { Batch } from "../batch/batch.ts";
import type { Measures } from "../batch/measures.ts";
import { type Event, type Origins, recordLength } from "../entities/event.ts";
import { grown } from "../entities/grown.ts";
import type { IdTable } from "../entities/id-table.ts";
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
  readonly #recordLength: number;
  #shares: readonly Share[] = [];
  #records = new Float64Array(0);
  /** For each arrival, its share and its position in that share's batch. */
  #origins = new Uint32Array(0);
  /** By event, counted through the shares. */
  #groupOf = new Int32Array(0);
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
    this.groupCount = 0;
    const isNew = ids.rowCount === 0;
    if (!isNew) this.prefetched = ids.prefetch(shares[0].batch.hashes, shares[0].from, shares[0].to);
    for (let share = 0, seen = 0; share < shares.length; share++) seen = this.#group(ids, shares[share], seen, untilMs);

    rows.reserve(ids.rowCount);
    if (!isNew) this.prefetched ^= rows.prefetch(this.#rowOfGroup, this.groupCount);

    const ends = this.#endOfGroup;
    let start = 0;
    for (let group = 0; group < this.groupCount; group++) {
      const size = ends[group];
      ends[group] = start;
      start += size;
      this.#groupOfRow[this.#rowOfGroup[group]] = 0;
    }
    this.count = start;
    for (let share = 0, seen = 0; share < shares.length; share++) seen = this.#copy(share, seen, latestMs);
    for (let arrival = 0; arrival < start; arrival++) this.order[arrival] = arrival;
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
    return this.#shares[this.#origins[2 * arrival]].batch;
  }

  indexOf(arrival: number): number {
    return this.#origins[2 * arrival + 1];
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

  #group(ids: IdTable, { batch, from, to }: Share, seen: number, untilMs: number): number {
    const { hashes, entityBytes, entityOffsets, times } = batch;
    const groupOfRow = this.#groupOfRow;
    const groupOf = this.#groupOf;
    const sizes = this.#endOfGroup;
    for (let event = from; event < to; event++) {
      let group = LEFT_OUT;
      if (times[event] <= untilMs) {
        const row = ids.intern(entityBytes, entityOffsets[event], entityOffsets[event + 1], hashes[event]);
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

  #copy(share: number, seen: number, latestMs: number): number {
    const { batch, from, to } = this.#shares[share];
    const { times, numbers, numberCount, tests, testCount } = batch;
    const records = this.#records;
    const origins = this.#origins;
    for (let event = from; event < to; event++) {
      const group = this.#groupOf[seen + event - from];
      if (group === LEFT_OUT) continue;
      const arrival = this.#endOfGroup[group]++;
      origins[2 * arrival] = share;
      origins[2 * arrival + 1] = event;
      let at = arrival * this.#recordLength;
      records[at++] = Math.min(times[event], latestMs);
      for (let number = 0; number < numberCount; number++) records[at++] = numbers[event * numberCount + number];
      for (let test = 0; test < testCount; test++) records[at++] = tests[event * testCount + test];
    }
    return seen + to - from;
  }

  #reserve(events: number, rows: number): void {
    if (rows > this.#groupOfRow.length) this.#groupOfRow = grown(this.#groupOfRow, rows, 2);
    if (events <= this.order.length) return;
    const capacity = Math.ceil(events * 1.25);
    this.order = new Uint32Array(capacity);
    this.#records = new Float64Array(capacity * this.#recordLength);
    this.#origins = new Uint32Array(2 * capacity);
    this.#groupOf = new Int32Array(capacity);
    this.#rowOfGroup = new Int32Array(capacity);
    this.#endOfGroup = new Int32Array(capacity);
  }
}
