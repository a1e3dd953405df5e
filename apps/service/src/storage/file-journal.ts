import { setImmediate } from "node:timers/promises";
import type { Logger } from "../service.ts";
import { diskRefusal } from "./disk/whole.ts";
import type { SegmentedLog } from "./log/segmented-log.ts";
import type { Edit, Journal, LogRecord } from "./storage.ts";

interface Waiting {
  payload: Uint8Array;
  atMs: number;
  resolve(sequence: number): void;
  reject(error: Error): void;
}

/** The journal on a local disk. Whatever arrives during one sync shares the next: group commit. */
export class FileJournal implements Journal {
  readonly log: SegmentedLog;
  syncsTotal = 0;
  readonly #logger: Logger;
  #isFailing = false;
  #waiting: Waiting[] = [];
  #committing?: Promise<void>;
  #follower?: (records: LogRecord[]) => void;

  constructor(log: SegmentedLog, logger: Logger) {
    this.log = log;
    this.#logger = logger;
  }

  get firstSequence(): number {
    return this.log.first;
  }

  get lastSequence(): number {
    return this.log.last;
  }

  get bytes(): number {
    return this.log.bytes;
  }

  append(payload: Uint8Array, atMs: number): Promise<number> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ payload, atMs, resolve, reject });
      this.#committing ??= this.#commitAll();
    });
  }

  follow(follower: (records: LogRecord[]) => void): void {
    this.#follower = follower;
  }

  read(from: number, through: number): AsyncIterable<LogRecord[]> {
    return runsThrough(this.log, from, through);
  }

  expire(through: number, keepMs: number, nowMs: number): Promise<void> {
    return this.log.expire(through, keepMs, nowMs);
  }

  rewrite(edit: Edit): Promise<void> {
    return this.log.rewrite(edit);
  }

  /** Resolves once no write is under way. */
  async settle(): Promise<void> {
    await this.#committing;
  }

  async #commitAll(): Promise<void> {
    // The rest of this turn's commands join the first.
    await setImmediate();
    while (this.#waiting.length > 0) {
      await this.#commit(this.#waiting.splice(0));
      if (this.#waiting.length === 0) await this.log.mark();
    }
    this.#committing = undefined;
  }

  async #commit(group: Waiting[]): Promise<void> {
    const first = this.log.last + 1;
    const records = group.map(({ payload, atMs }, index) => ({ sequence: first + index, atMs, payload }));
    try {
      await this.log.append(records);
    } catch (error) {
      if (!this.#isFailing) this.#logger.error({ err: error }, "Could not write the journal. Writes are refused.");
      this.#isFailing = true;
      const refusal = diskRefusal(error);
      for (const { reject } of [...group, ...this.#waiting.splice(0)]) reject(refusal);
      return;
    }
    if (this.#isFailing) this.#logger.info({}, "The journal takes writes again.");
    this.#isFailing = false;
    this.syncsTotal++;
    for (const [index, { resolve }] of group.entries()) resolve(first + index);
    queueMicrotask(() => this.#follower?.(records));
  }
}

/** A log's records from one sequence through another. It throws if any is missing. */
export async function* runsThrough(
  log: Pick<SegmentedLog, "read">,
  from: number,
  through: number,
): AsyncGenerator<LogRecord[]> {
  if (from > through) return;
  let next = from;
  for await (const records of log.read(from)) {
    if (records[0].sequence !== next) break;
    yield records.slice(0, through - next + 1);
    next += records.length;
    if (next > through) return;
  }
  throw new RangeError(`The journal does not hold record ${next}.`);
}
