import type { LogRecord } from "../storage/storage.ts";
import { copyInto } from "./large-bytes.ts";

/** The usual size of a group. A record that is larger makes a group by itself. */
export const GROUP_BYTES = 4 << 20;

/** Consecutive journal records, in memory that every worker reads in place. */
export interface SharedGroup {
  memory: SharedArrayBuffer;
  firstSequence: number;
  timesMs: number[];
  /** Where each payload ends. */
  ends: number[];
}

export function* recordsOf({ memory, firstSequence, timesMs, ends }: SharedGroup): Generator<LogRecord> {
  for (let index = 0, start = 0; index < ends.length; start = ends[index++]) {
    const payload = new Uint8Array(memory, start, ends[index] - start);
    yield { sequence: firstSequence + index, atMs: timesMs[index], payload };
  }
}

/**
 * Reuses the groups' memory. V8 does not count a shared buffer when it decides to collect, so a fresh one for each
 * group would pile up unseen in every thread that it reached.
 */
export class GroupMemory {
  readonly #spare: SharedArrayBuffer[] = [];

  async share(records: LogRecord[]): Promise<SharedGroup> {
    let end = 0;
    const ends = records.map(({ payload }) => (end += payload.length));
    const memory = this.#take(end);
    const target = new Uint8Array(memory);
    for (const [index, { payload }] of records.entries()) {
      const start = ends[index] - payload.length;
      if (payload.length > GROUP_BYTES) await copyInto(target, payload, start);
      else target.set(payload, start);
    }
    return { memory, firstSequence: records[0].sequence, timesMs: records.map(({ atMs }) => atMs), ends };
  }

  /** Call once no worker will read the group again. */
  release({ memory }: SharedGroup): void {
    this.#spare.push(memory);
  }

  /** Sizes go up in fours, so that there are few of them. Pages that are never written cost nothing. */
  #take(bytes: number): SharedArrayBuffer {
    let size = GROUP_BYTES;
    while (size < bytes) size *= 4;
    const index = this.#spare.findLastIndex(({ byteLength }) => byteLength === size);
    return index < 0 ? new SharedArrayBuffer(size) : this.#spare.splice(index, 1)[0];
  }
}
