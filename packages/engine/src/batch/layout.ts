export const BATCH_VERSION = 1;

/** The sections of a batch. Those from `sources` on are there only if its source rows are kept. */
export const SECTION = {
  hashes: 0,
  entityOffsets: 1,
  entityBytes: 2,
  times: 3,
  numbers: 4,
  tests: 5,
  idOffsets: 6,
  idBytes: 7,
  digests: 8,
  /** A few u32 codes an event, in the order of `LABEL`. Those past the last that the batch uses are left out. */
  labels: 9,
  /** The dictionary that the codes point into: the JSON of each value. */
  valueOffsets: 10,
  valueBytes: 11,
  /** JSON: how to read each source. */
  sources: 12,
  /** A u32 an event: its row, counted through all the sources. */
  sourceRows: 13,
  /** The bytes of each source, one section each. */
  firstSource: 14,
} as const;

export const LABEL = { type: 0, features: 1, shown: 2, firstAttr: 3 } as const;

/** The code of a label that an event does not have. */
export const NO_LABEL = 0;

export const DEFAULT_TYPE = "event";

/** `ArrayBuffer`, or `SharedArrayBuffer` for a batch that several threads read. */
export type Memory = new (length: number) => ArrayBufferLike;
