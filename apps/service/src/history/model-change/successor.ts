import { type Command, Shard, type ShardOptions, type Succeeded, succeed } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { commandOf } from "../../ingest/entry.ts";
import type { Pacer } from "../../shards/pacer.ts";
import type { LogRecord } from "../../storage/storage.ts";
import type { ModelEntry } from "../entries.ts";

/** The commands that a rebuild needs. Timers run with them, and links are taken over from the former shard. */
const REHEARSED = new Set(["events", "setAttrs", "reset", "delete", "retract"]);
const isRehearsed = (command: { kind: string }): command is Command => REHEARSED.has(command.kind);

/** A second shard in a worker, being built under the next model while the first one serves. */
export class Successor {
  readonly entry: ModelEntry;
  readonly shard: Shard;
  /** The last record that it has been through. */
  through = 0;
  readonly #pacer: Pacer;
  /** Calls that overlapped would each take a slice before a read got its turn. */
  readonly #inTurn = pLimit(1);

  constructor(entry: ModelEntry, options: ShardOptions, pacer: Pacer) {
    this.entry = entry;
    this.shard = new Shard(entry.model.checked, options);
    this.#pacer = pacer;
  }

  rehearse(records: Iterable<LogRecord>): Promise<void> {
    return this.#inTurn(() => this.#applyAll(records));
  }

  /** Makes its shard the continuation of the one that serves, which must not change meanwhile. */
  succeed(former: Shard, sequence: number): Promise<Succeeded> {
    const handover = { atMs: former.clockMs, sequence, isRebuilt: this.entry.rebuild !== undefined };
    return this.#pacer.run(succeed(former, this.shard, handover));
  }

  async #applyAll(records: Iterable<LogRecord>): Promise<void> {
    for (const record of records) {
      const command = commandOf(record);
      const isNew = record.sequence > this.through && record.atMs >= this.entry.keptFromMs;
      if (isNew && isRehearsed(command)) await this.#pacer.run(this.shard.apply(command, record.sequence));
      this.through = Math.max(this.through, record.sequence);
    }
  }
}
