import type { Batch } from "../batch/batch.ts";
import { slotOfHash } from "../batch/hash.ts";
import { NO_ROW } from "../entities/id-table.ts";
import type { Population } from "../entities/population.ts";

/** Few enough events that all they touch is still in the cache when their turn comes. */
const WINDOW = 256;

/**
 * Brings into the cache what the next events will need. Live events fall all over memory, and applied one by one each
 * would wait for its bucket, then for its id, then for its row. In a short loop that only reads, the processor has
 * many such waits going at once.
 */
export class Prefetch {
  /** Reads whose results went nowhere would be compiled away. */
  checksum = 0;
  readonly #population: Population;
  readonly #rows = new Int32Array(WINDOW);

  constructor(population: Population) {
    this.#population = population;
  }

  /** Touches a window of events from `from`, and returns where it ends. */
  ahead({ hashes }: Batch, from: number, end: number): number {
    const { slots, range } = this.#population;
    const rows = this.#rows;
    const to = Math.min(end, from + WINDOW);
    let checksum = 0;
    for (let event = from; event < to; event++) {
      rows[event - from] = slots[slotOfHash(hashes[event]) - range.from].ids.guess(hashes[event]);
    }
    for (let event = from; event < to; event++) {
      const row = rows[event - from];
      if (row !== NO_ROW) checksum ^= slots[slotOfHash(hashes[event]) - range.from].rows.touch(row);
    }
    for (let event = from; event < to; event++) {
      const row = rows[event - from];
      const { ids } = slots[slotOfHash(hashes[event]) - range.from];
      if (row !== NO_ROW) checksum ^= ids.endOf(row);
    }
    this.checksum = checksum;
    return to;
  }
}
