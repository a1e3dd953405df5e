export const MIB = 1024 * 1024;

/** Small enough that a piece, its columns and its batch stay in a core's cache, and that one takes about 10 ms. */
export const PIECE_BYTES = MIB;
export const SHOWN_BAD_ROWS = 5;

export const MAX_ROW_BYTES = 16 * MIB;
export const MAX_COLUMNS = 16_384;
export const MAX_NESTING = 64;
export const MAX_BODY_BYTES = 64 * MIB;
/** Workbooks and Arrow files are read whole. */
export const MAX_WHOLE_FILE_BYTES = 512 * MIB;
export const MAX_SHEET_CELLS = 50_000_000;
/** A gzipped file is read as it inflates, so it may be of any size. Only a bomb passes both of these. */
export const INFLATION = { freeBytes: 256 * MIB, maxRatio: 200 };
