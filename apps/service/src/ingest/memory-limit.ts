import type { Model } from "@ebbline/engine/shard";
import type { Change } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import { batchOf } from "./entry.ts";
import type { Receipts } from "./receipts.ts";

/** About what a new entity takes under a small model. Only the last writes before the limit depend on it. */
const ENTITY_BYTES = 128;
/** Known entities grow too, by keys, windows and attributes. Past this share of the limit they may not. */
const CEILING = 1.1;
const FREEING: ReadonlySet<Change["kind"]> = new Set(["delete", "reset", "retract"]);

export interface MemoryContext {
  model(): Model;
  shards: ShardSet;
  receipts: Receipts;
  maxBytes: number;
}

/** Refuses the writes that would take the state past `--max-memory`, and only those. */
export class MemoryLimit {
  readonly #context: MemoryContext;

  constructor(context: MemoryContext) {
    this.#context = context;
  }

  get usedBytes(): number {
    return this.#context.shards.status.bytes + this.#context.receipts.bytes;
  }

  /** Whether writes of this size could reach the limit, so that each must be looked into. */
  isNear(pendingBytes: number): boolean {
    return this.usedBytes + 2 * pendingBytes > this.#context.maxBytes;
  }

  async admitEvents(payload: Uint8Array): Promise<void> {
    const { shards, maxBytes } = this.#context;
    const batch = batchOf(payload);
    const freeBytes = maxBytes - this.usedBytes - (this.#keepsEvents ? batch.length : 0);
    if (this.usedBytes > CEILING * maxBytes || (this.#keepsEvents && freeBytes < 0)) throw this.#refusal();
    // The rows of entities that have gone are reused, and still count as memory in use.
    const room = shards.status.vacantRows + Math.max(0, Math.floor(freeBytes / ENTITY_BYTES));
    const counts = await Promise.all(shards.all.map((shard) => shard.call((host) => host.countUnknown(batch, room))));
    if (counts.reduce((total, count) => total + count) > room) throw this.#refusal();
  }

  async admitChange({ kind }: Pick<Change, "kind">): Promise<void> {
    const { shards, maxBytes } = this.#context;
    const mostBytes = shards.status.vacantRows > 0 ? CEILING * maxBytes : maxBytes;
    if (this.usedBytes > mostBytes && !FREEING.has(kind)) throw this.#refusal();
  }

  /** Refuses a second state of this size beside the first. */
  admitBytes(bytes: number): void {
    const { maxBytes } = this.#context;
    if (this.usedBytes + bytes <= maxBytes) return;
    const most = (maxBytes / 2 ** 20).toFixed(1);
    const message = `The new model's state is built beside the old one's, and the two take more than the ${most} MiB allowed. The old model goes on. Raise --max-memory.`;
    throw new ServiceError("memory_full", message);
  }

  /** Causes and event ids are kept for each event, and everything else for each entity. */
  get #keepsEvents(): boolean {
    const { outcomes, inputs } = this.#context.model();
    return outcomes.length > 0 || inputs.some(({ id }) => id !== undefined);
  }

  #refusal(): ServiceError {
    const [used, most] = [this.usedBytes, this.#context.maxBytes].map((bytes) => (bytes / 2 ** 20).toFixed(1));
    const message = `The state takes ${used} MiB of the ${most} MiB allowed, and this write needs more than is left. Raise --max-memory, or delete entities.`;
    return new ServiceError("memory_full", message);
  }
}
