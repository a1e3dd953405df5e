import { MODEL_LIMITS } from "../model/limits.ts";

/** What an event may hold. */
export const EVENT_LIMITS = {
  /** Of an entity's id with its kind, and of an event's id. */
  idBytes: 1024,
  features: 256,
  weight: MODEL_LIMITS.magnitude,
  /** How far a sender's clock may run ahead. */
  leadMs: 5 * 60_000,
  /** The years that ISO 8601 writes with four digits. */
  earliestMs: Date.parse("0000-01-01T00:00:00.000Z"),
  latestMs: Date.parse("9999-12-31T23:59:59.999Z"),
} as const;

/** Lists of entities and several mappings multiply a table's rows, so a small table can ask for a great deal. */
export const MAX_BATCH_BYTES = 2 ** 30;
