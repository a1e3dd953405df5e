export const BATCH_VERSION = 1;

/** The sections of a batch. Those from `sourceRows` on are there only if its source rows are kept. */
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
  /** The dictionary that the codes point into. */
  valueOffsets: 10,
  valueBytes: 11,
  /** JSON, if any label is a shown field: `ShownFields`. */
  shownFields: 12,
  /** A u32 an event: its row, counted through all the sources. */
  sourceRows: 13,
  /** Two sections for each source: its description, and its bytes. */
  firstSource: 14,
} as const;

/** The attributes are followed by the shown fields. */
export const LABEL = { type: 0, features: 1, firstAttr: 2 } as const;

/** The position among the labels of the first shown field, and the names of them all. */
export type ShownFields = [first: number, names: string[]];

/** The code of a label that an event does not have. */
export const NO_LABEL = 0;

export const DEFAULT_TYPE = "event";

/** `ArrayBuffer`, or `SharedArrayBuffer` for a batch that several threads read. */
export type Memory = new (length: number) => ArrayBufferLike;

/** Where a batch is made. */
export interface Housing {
  memory?: Memory;
  /** Its buffer starts with this many zeros, a multiple of 8, so that a frame can be put around it with no copy. */
  marginBytes?: number;
}
