import type { Batch } from "../batch/batch.ts";
import type { Event } from "../entities/event.ts";
import { grown } from "../entities/grown.ts";
import type { Slot } from "../entities/slot.ts";

/** Up to this many, moving each event back to its place beats a general sort. */
const INSERTION_SORT_LIMIT = 24;

/**
 * One slot's share of some batches, gathered by entity. An arrival is a number, counted in the order gathered; a
 * group is one entity's arrivals, which lie side by side in `order`. Grouping is by counting, not by comparing.
 */
export class Arrivals {
  /** Arrivals, group after group. */
  order = new Uint32Array(0);
  groupCount = 0;
  #count = 0;
  #batches: readonly Batch[] = [];
  #times = new Float64Array(0);
  #batchOf = new Uint32Array(0);
  #eventOf = new Uint32Array(0);
  #groupOf = new Uint32Array(0);
  #rowOfGroup = new Uint32Array(0);
  #endOfGroup = new Uint32Array(0);
  /** A row's group plus one, and 0 again for every row once gathering ends. */
  #groupOfRow = new Uint32Array(0);

  get count(): number {
    return this.#count;
  }

  /** Starts over. `batches` are those that `gather` will name. */
  begin(batches: readonly Batch[]): void {
    this.#batches = batches;
    this.#count = 0;
    this.groupCount = 0;
  }

  /** Adds a range of a batch's events, without those after `untilMs`, and with none later than `latestMs`. */
  gather(slot: Slot, batchIndex: number, from: number, to: number, untilMs: number, latestMs: number): void {
    const { hashes, entityBytes, entityOffsets, times } = this.#batches[batchIndex];
    const { ids } = slot;
    this.#reserve(this.#count + to - from, ids.rowCount + to - from);
    const groupOfRow = this.#groupOfRow;
    const sizes = this.#endOfGroup;
    for (let event = from; event < to; event++) {
      if (times[event] > untilMs) continue;
      const row = ids.intern(entityBytes, entityOffsets[event], entityOffsets[event + 1], hashes[event]);
      if (groupOfRow[row] === 0) {
        this.#rowOfGroup[this.groupCount] = row;
        sizes[this.groupCount] = 0;
        groupOfRow[row] = ++this.groupCount;
      }
      const arrival = this.#count++;
      const group = groupOfRow[row] - 1;
      sizes[group]++;
      this.#groupOf[arrival] = group;
      this.#times[arrival] = Math.min(times[event], latestMs);
      this.#batchOf[arrival] = batchIndex;
      this.#eventOf[arrival] = event;
    }
  }

  /** Ends the gathering, and lays each group out in order of arrival. */
  group(): void {
    const ends = this.#endOfGroup;
    let start = 0;
    for (let group = 0; group < this.groupCount; group++) {
      const size = ends[group];
      ends[group] = start;
      start += size;
      this.#groupOfRow[this.#rowOfGroup[group]] = 0;
    }
    for (let arrival = 0; arrival < this.#count; arrival++) this.order[ends[this.#groupOf[arrival]]++] = arrival;
  }

  rowOf(group: number): number {
    return this.#rowOfGroup[group];
  }

  /** Where a group ends in `order`, and the next begins. */
  endOf(group: number): number {
    return this.#endOfGroup[group];
  }

  timeOf(arrival: number): number {
    return this.#times[arrival];
  }

  moveTo(event: Event, arrival: number): void {
    event.moveTo(this.#batches[this.#batchOf[arrival]], this.#eventOf[arrival], this.#times[arrival]);
  }

  /** Sorts a part of `order` by time, then arrival. */
  sortByTime(from: number, to: number): void {
    const { order } = this;
    const times = this.#times;
    for (let next = from + 1; next < to; next++) {
      const arrival = order[next];
      if (times[order[next - 1]] <= times[arrival]) continue;
      if (to - from > INSERTION_SORT_LIMIT) {
        order.subarray(from, to).sort((a, b) => times[a] - times[b] || a - b);
        return;
      }
      let place = next;
      for (; place > from && times[order[place - 1]] > times[arrival]; place--) order[place] = order[place - 1];
      order[place] = arrival;
    }
  }

  #reserve(arrivals: number, rows: number): void {
    if (rows > this.#groupOfRow.length) this.#groupOfRow = grown(this.#groupOfRow, rows, 2);
    if (arrivals <= this.#times.length) return;
    this.#times = grown(this.#times, arrivals, 2);
    const capacity = this.#times.length;
    this.order = grown(this.order, capacity, 1);
    this.#batchOf = grown(this.#batchOf, capacity, 1);
    this.#eventOf = grown(this.#eventOf, capacity, 1);
    this.#groupOf = grown(this.#groupOf, capacity, 1);
    this.#rowOfGroup = grown(this.#rowOfGroup, capacity, 1);
    this.#endOfGroup = grown(this.#endOfGroup, capacity, 1);
  }
}
