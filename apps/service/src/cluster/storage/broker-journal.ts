import { runsThrough } from "../../storage/file-journal.ts";
import type { Edit, Journal, LogRecord } from "../../storage/storage.ts";
import type { SharedLog } from "../log/shared-log.ts";

/** The journal on a stream. Other machines write to it too, so it holds their records back until it is followed. */
export class BrokerJournal implements Journal {
  lastSequence: number;
  readonly log: SharedLog;
  #unheard: LogRecord[][] = [];
  #follower?: (records: LogRecord[]) => void;

  constructor(log: SharedLog) {
    this.log = log;
    this.lastSequence = log.last;
    log.follower = (records) => {
      // A turn later, so that those who appended these learn their sequences first.
      if (this.#unheard.push(records) === 1) setImmediate(() => this.#tell());
    };
  }

  get firstSequence(): number {
    return this.log.first;
  }

  get bytes(): number {
    return this.log.bytes;
  }

  get syncsTotal(): number {
    return this.log.writer.messagesTotal;
  }

  append(payload: Uint8Array, atMs: number): Promise<number> {
    return this.log.writer.append(payload, atMs, 1);
  }

  follow(follower: (records: LogRecord[]) => void): void {
    this.#follower = follower;
    this.#tell();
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

  #tell(): void {
    if (!this.#follower || this.#unheard.length === 0) return;
    const records = this.#unheard.splice(0).flat();
    this.lastSequence += records.length;
    this.#follower(records);
  }
}
