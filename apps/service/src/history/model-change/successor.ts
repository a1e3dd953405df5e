import { type Command, InputError, Shard, type ShardOptions, type Succeeded, succeed } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { batchOf, commandOf, encodeEntry, headOf } from "../../ingest/entry.ts";
import type { Pacer } from "../../shards/pacer.ts";
import type { LogRecord } from "../../storage/storage.ts";
import type { ModelEntry } from "../entries.ts";
import { type Remap, remapFor } from "../stored-rows.ts";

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
  readonly #remap: Remap;
  /** Calls that overlapped would each take a slice before a read got its turn. */
  readonly #inTurn = pLimit(1);

  constructor(entry: ModelEntry, options: ShardOptions, pacer: Pacer) {
    this.entry = entry;
    this.shard = new Shard(entry.model.checked, options);
    this.#pacer = pacer;
    this.#remap = remapFor(entry.model.checked, pacer);
  }

  /** Each record's payload as the next model maps it, or null if it is not read or will do as it is. */
  remap(records: LogRecord[]): Promise<(Uint8Array | null)[]> {
    return this.#inTurn(() => this.#remapAll(records));
  }

  rehearse(records: Iterable<LogRecord>): Promise<void> {
    return this.#inTurn(() => this.#applyAll(records));
  }

  /** Makes its shard the continuation of the one that serves, which must not change meanwhile. */
  succeed(former: Shard, sequence: number): Promise<Succeeded> {
    const handover = { atMs: former.clockMs, sequence, isRebuilt: this.entry.rebuild !== undefined };
    return this.#pacer.run(succeed(former, this.shard, handover));
  }

  async #remapAll(records: LogRecord[]): Promise<(Uint8Array | null)[]> {
    const mappedFrom = this.entry.rebuild?.mappedFrom ?? Infinity;
    const payloads: (Uint8Array | null)[] = [];
    for (const record of records) {
      const isStale = record.sequence < mappedFrom && this.#isKept(record);
      payloads.push(isStale && headOf(record.payload).command.kind === "events" ? await this.#remapped(record) : null);
    }
    return payloads;
  }

  async #applyAll(records: Iterable<LogRecord>): Promise<void> {
    for (const record of records) {
      const command = commandOf(record);
      const isNew = record.sequence > this.through && this.#isKept(record);
      if (isNew && isRehearsed(command)) await this.#pacer.run(this.shard.apply(command, record.sequence));
      this.through = Math.max(this.through, record.sequence);
    }
  }

  #isKept({ atMs }: LogRecord): boolean {
    return atMs >= this.entry.keptFromMs;
  }

  async #remapped({ payload, atMs }: LogRecord): Promise<Uint8Array> {
    try {
      return encodeEntry({ command: { kind: "events" } }, await this.#remap(batchOf(payload)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const arrived = new Date(atMs).toISOString();
      const code = error.code === "history_discarded" ? error.code : "bad_stored_row";
      const message = `The model cannot read the events that were sent at ${arrived}. ${error.message}`;
      throw new InputError(code, message, { ...error.details, arrived });
    }
  }
}
