import type { RecordLog } from "../../storage/file-transitions.ts";
import type { Edit, LogRecord } from "../../storage/storage.ts";
import type { Lifetime } from "../lifetime.ts";
import type { SharedLog } from "../log/shared-log.ts";

/**
 * The log beneath the transitions. Every machine works out the same records and numbers them alike, so one stores
 * them, and for the others to append is only to wait until it has.
 */
export class TransitionLog implements RecordLog {
  /** Of those that this machine has appended, however far the one that stores them has gone. */
  last: number;
  /** Has every machine let go of the old records that it holds in memory. */
  onRewritten?: () => Promise<unknown>;
  readonly #life: Lifetime;
  readonly #log: SharedLog;
  readonly #stores: boolean;

  constructor(life: Lifetime, log: SharedLog, stores: boolean) {
    this.#life = life;
    this.#log = log;
    this.#stores = stores;
    this.last = log.last;
  }

  get first(): number {
    return this.#log.first;
  }

  /** One call at a time. */
  async append(records: LogRecord[]): Promise<void> {
    const last = records[records.length - 1].sequence;
    if (this.#stores) await this.#log.appendNumbered(records);
    while (this.#log.last < last) await this.#life.race(new Promise((heard) => (this.#log.follower = heard)));
    this.last = last;
  }

  /** The broker keeps its own account of where a stream ends. */
  async mark(): Promise<void> {}

  async *read(from: number): AsyncGenerator<LogRecord[]> {
    if (this.last < Math.max(from, this.first)) return;
    for await (const records of this.#log.read(from)) {
      const appended = records.filter(({ sequence }) => sequence <= this.last);
      if (appended.length > 0) yield appended;
      if (records[records.length - 1].sequence >= this.last) return;
    }
  }

  async rewrite(edit: Edit): Promise<void> {
    await this.#log.rewrite(edit);
    await this.onRewritten?.();
  }

  expire(through: number, keepMs: number, nowMs: number): Promise<void> {
    return this.#log.expire(through, keepMs, nowMs);
  }
}
