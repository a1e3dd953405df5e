import {
  type Erasure,
  eraseFromBatch,
  eventIdsOf,
  InputError,
  isSame,
  type Model,
  type OpenSource,
  readBatch,
} from "@ebbline/engine/shard";
import { batchOf, type EntryHead, encodeEntry, headOf } from "../../ingest/entry.ts";
import type { LoggedTransition } from "../../service.ts";
import type { Pacer } from "../../shards/pacer.ts";
import type { LogRecord } from "../../storage/storage.ts";
import { TransitionRecord } from "../../storage/transition-record.ts";
import type { ErasureOrder } from "../entries.ts";
import { pacedOpen, type Remap, remapFor } from "../stored-rows.ts";
import { erasureOf } from "./erasure-of.ts";
import { fateOf } from "./fate.ts";

export interface EraserOrder extends ErasureOrder {
  model: Model;
  /** Batches before this record were mapped under another model. */
  mappedFrom: number;
  /** For each entity, the records that erased it. */
  erasedAt: [entity: string, sequences: number[]][];
  /** Later records are left alone. */
  through: number;
}

export interface ErasedTransitions {
  payloads: (Uint8Array | null)[];
  farewells: LoggedTransition[];
}

type Command = EntryHead["command"];

/** One pass over one log, oldest record first. It gives each record's new payload, or null if the old one stands. */
export class LogEraser {
  readonly #erasure: Erasure;
  /** Nobody is spared from this one: a retraction may name an erased entity's event long after it has gone. */
  readonly #inEventIds: Erasure["inOwnRows"];
  readonly #erasedAt: Map<string, number[]>;
  /** Each entity with its last erasure, the earliest last. What follows that record is a new entity's. */
  readonly #ends: [entity: string, sequence: number][];
  readonly #through: number;
  readonly #pacer: Pacer;
  readonly #open: OpenSource;
  readonly #remap: Remap;
  /** The event ids that the model reads from batches before this record are not those that they hold. */
  readonly #idsFrom: number;
  /** The ids of events that stay, as far as they spell an erased id. */
  readonly #keptIds = new Set<string>();

  constructor(order: EraserOrder, pacer: Pacer) {
    this.#erasure = erasureOf(order, order.model);
    this.#inEventIds = erasureOf(order, order.model).inOwnRows;
    this.#erasedAt = new Map(order.erasedAt);
    this.#ends = order.erasedAt
      .map(([entity, sequences]): [string, number] => [entity, sequences[sequences.length - 1]])
      .sort((a, b) => b[1] - a[1]);
    this.#through = order.through;
    this.#pacer = pacer;
    this.#open = pacedOpen(pacer);
    this.#remap = remapFor(order.model, pacer);
    this.#idsFrom = order.model.inputs.some(({ id }) => id !== undefined) ? order.mappedFrom : 0;
  }

  async fromJournal(records: LogRecord[]): Promise<(Uint8Array | null)[]> {
    const payloads: (Uint8Array | null)[] = [];
    for (const { sequence, payload } of records) {
      payloads.push((await this.#reach(sequence)) ? await this.#fromEntry(payload, sequence) : null);
    }
    return payloads;
  }

  async fromTransitions(records: LogRecord[]): Promise<ErasedTransitions> {
    const result: ErasedTransitions = { payloads: [], farewells: [] };
    for (const stored of records) {
      const record = new TransitionRecord(stored);
      const isCovered = await this.#reach(record.commandSequence);
      result.payloads.push(isCovered ? this.#fromBrought(record, result.farewells) : null);
    }
    return result;
  }

  /** Resolves with whether the pass covers that command. */
  async #reach(sequence: number): Promise<boolean> {
    if (this.#pacer.isDue) await this.#pacer.pause();
    for (let last = this.#ends.at(-1); last && last[1] < sequence; last = this.#ends.at(-1)) {
      this.#erasure.spare(last[0]);
      this.#ends.pop();
    }
    return sequence <= this.#through;
  }

  async #fromEntry(payload: Uint8Array, sequence: number): Promise<Uint8Array | null> {
    const head = headOf(payload);
    if (head.command.kind !== "events") {
      const command = this.#fromCommand(head.command) ?? { kind: "tick" };
      return isSame(command, head.command) ? null : encodeEntry({ ...head, command });
    }
    const before = batchOf(payload);
    const after = await eraseFromBatch(before, this.#erasure, this.#open);
    this.#noteKeptIds(after);
    if (sequence < this.#idsFrom) {
      await this.#remap(after).then(
        (remapped) => this.#noteKeptIds(remapped),
        // Rows that the model cannot read make no events for a retraction to name.
        (error) => error instanceof InputError || Promise.reject(error),
      );
    }
    return after === before ? null : encodeEntry(head, after);
  }

  #noteKeptIds(batch: Uint8Array): void {
    for (const id of eventIdsOf(readBatch(batch))) if (this.#inEventIds.areIn(id)) this.#keptIds.add(id);
  }

  /** Undefined if nothing of it stays but its time. */
  #fromCommand(command: Command): Command | undefined {
    const erasure = this.#erasure;
    if (command.kind === "scrub" || ("entity" in command && erasure.has(command.entity))) return undefined;
    switch (command.kind) {
      case "setAttrs":
        return { ...command, attrs: erasure.inField(undefined, command.attrs) };
      case "retract":
        return this.#inEventIds.areIn(command.id) && !this.#keptIds.has(command.id) ? undefined : command;
      case "feedback":
        return erasure.has(command.cause.entity) ? undefined : { ...command, cause: erasure.inCause(command.cause) };
      case "setLinks":
        return { ...command, outcomes: erasure.inFitted(command.outcomes) };
      default:
        return command;
    }
  }

  #fromBrought(record: TransitionRecord, farewells: LoggedTransition[]): Uint8Array | null {
    return record.rewritten(
      (entity, entry) => {
        const fate = fateOf(this.#erasedAt.get(entity), record.commandSequence, () => entry().transition.kind);
        if (fate === "farewell") farewells.push(entry());
        return fate === "stays";
      },
      (carried) => this.#erasure.inField(undefined, carried),
    );
  }
}
