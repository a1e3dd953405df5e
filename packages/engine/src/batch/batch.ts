import type { Value } from "../model/model.ts";
import type { BatchSource } from "./sources.ts";

/**
 * Events as columns, in order of slot and then of arrival. An event is its position in them.
 * A column that the model has no use for is empty.
 */
export interface Batch {
  readonly bytes: Uint8Array;
  readonly length: number;
  /** The first event of a slot. `slotStart(SLOT_COUNT)` is `length`. */
  slotStart(slot: number): number;

  readonly hashes: Int32Array;
  /** An event's entity is the UTF-8 from `entityOffsets[event]` to `entityOffsets[event + 1]`. */
  readonly entityOffsets: Uint32Array;
  readonly entityBytes: Uint8Array;
  /** The same bytes, to be read several at a time. */
  readonly entityWords: DataView;
  /** Whole milliseconds. */
  readonly times: Float64Array;

  /** `Measures.numbers`, at `event * numberCount + position`. */
  readonly numbers: Float64Array;
  readonly numberCount: number;
  /** `Measures.tests` as 0 or 1, at `event * testCount + position`. */
  readonly tests: Uint8Array;
  readonly testCount: number;

  /** Event ids, laid out like entities. An event with no id has no bytes. */
  readonly idOffsets: Uint32Array;
  readonly idBytes: Uint8Array;
  readonly idWords: DataView;
  /** A 52-bit hash of what the model reads of the row, which tells a repeat from a correction. */
  readonly digests: Float64Array;

  entity(event: number): string;
  type(event: number): string;
  /** Events with the same features share one list, which must not be changed. */
  features(event: number): string[];
  /** The value that an event gives to `Measures.attrs[position]`, or undefined if it gives none. */
  attr(event: number, position: number): Value | undefined;
  /** The event's `show` fields, or undefined if it has none. */
  shown(event: number): Record<string, Value> | undefined;

  /** The tables that the batch was made from, in order of arrival. Empty unless they were kept. */
  readonly sources: readonly BatchSource[];
  /** The row that made an event, if the sources were kept. */
  origin(event: number): { source: BatchSource; row: number } | undefined;
}
