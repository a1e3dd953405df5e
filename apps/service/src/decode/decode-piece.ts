import {
  type BatchMapper,
  Conventions,
  describePlace,
  InputError,
  type MapOptions,
  type Mapped,
  type Place,
  type Settled,
  type Table,
  withScratch,
} from "@ebbline/engine/shard";
import { FormatError, rowTooLong } from "./format-error.ts";
import type { ReadRows, RowFault } from "./layout.ts";
import { MAX_ROW_BYTES, SHOWN_BAD_ROWS } from "./limits.ts";
import { bytesOf, type Piece } from "./piece.ts";
import { type ReadBytes, readerOf } from "./read-rows.ts";

const FEW_ROWS = 16;

/** An `InputError` as it crosses threads. */
export type Refusal = Pick<InputError, "code" | "message" | "details">;

/** What came of a piece, given what was known when it ran. It can be cloned; transfer `mapped.batch.buffer`. */
export interface DecodedPiece {
  /** Unset if there is an `error`. */
  mapped?: Omit<Mapped, "bad"> & { bad: { count: number; errors: Refusal[] } };
  error?: Refusal;
  rows: number;
  lines: number;
  rest?: Uint8Array;
  /** What was known, and what its cells proved. */
  settled: Settled;
  /** The columns that its cells left ambiguous, and the reading that it used for each. */
  open: Conventions["open"];
  /** The columns that it has, and those of the model's fields that they give. */
  names: readonly string[];
  present: string[];
}

export type HostOptions = Pick<MapOptions, "nowMs" | "keepSource" | "listEntities" | "memory" | "marginBytes">;

/** Turns a piece into a batch. Bad input is returned, not thrown: an earlier piece may have an earlier error. */
export async function decodePiece(piece: Piece, mapper: BatchMapper, host: HostOptions = {}): Promise<DecodedPiece> {
  const readRows = await readerOf(piece.layout);
  return withScratch(() => decodeWith(readRows, piece, mapper, host));
}

function decodeWith(readRows: ReadBytes, piece: Piece, mapper: BatchMapper, host: HostOptions): DecodedPiece {
  const { layout } = piece;
  const given = piece.sheet === undefined ? piece.settled : { ...piece.settled, origin: "workbook" };
  const conventions = new Conventions(given, layout.format !== "csv" || layout.delimiter !== ";");
  const { settled, open } = conventions;
  const decoded: DecodedPiece = { rows: 0, lines: 0, settled, open, names: [], present: [] };
  try {
    const locate = (row: number, line?: number): Place => placeIn(piece, row, line);
    const read = readRows(bytesOf(piece), { conventions, locate, isStrict: !piece.skipBadRows });
    const { table, lines, rest } = read;
    const present = mapper.fields.filter((field) => table.column(field) !== undefined);
    Object.assign(decoded, { rows: table.length, lines, rest, names: table.names, present });
    // The mapper reads a few rows cell by cell, and could pass over the one that proves a column's decimal mark.
    if (piece.file !== undefined && table.length <= FEW_ROWS)
      for (const field of present) table.column(field)?.numbers();
    const mapped = mapRows(read, mapper, { ...host, source: piece.source, skipBadRows: piece.skipBadRows });
    refuseAmbiguity(conventions, table);
    refuseUnfinished(read, piece.isLast);
    decoded.mapped = mapped;
  } catch (thrown) {
    const error = thrown instanceof FormatError ? thrown.at(piece) : thrown;
    if (!(error instanceof InputError)) throw error;
    decoded.error = refusalOf(error);
  }
  return decoded;
}

/** A piece's batch, with real errors again. Throws its error if it has none. */
export function mappedOf({ mapped, error }: DecodedPiece): Mapped {
  const revive = ({ code, message, details }: Refusal): InputError => new InputError(code, message, details);
  if (mapped === undefined) throw revive(error as Refusal);
  return { ...mapped, bad: { count: mapped.bad.count, errors: mapped.bad.errors.map(revive) } };
}

function placeIn({ file, sheet, firstLine = 1, rowsBefore = 0 }: Piece, row: number, line?: number): Place {
  const place: Place = { row: rowsBefore + row + 1 };
  if (file !== undefined) place.file = file;
  if (sheet !== undefined) place.sheet = sheet;
  if (line !== undefined) place.line = firstLine + line;
  return place;
}

/** Maps the table, and counts in the rows that never reached it. */
function mapRows(read: ReadRows, mapper: BatchMapper, options: MapOptions): DecodedPiece["mapped"] {
  const faults = read.faults.slice(0, SHOWN_BAD_ROWS).map(errorOf);
  let mapped: Mapped;
  try {
    mapped = mapper.map(read.table, options);
  } catch (error) {
    throw error instanceof InputError ? inFileOrder([...faults, error])[0] : error;
  }
  if (faults.length > 0 && !options.skipBadRows) throw faults[0];
  const errors = inFileOrder([...faults, ...mapped.bad.errors]).map(refusalOf);
  const bad = { count: mapped.bad.count + read.faults.length, errors };
  return { ...mapped, skipped: mapped.skipped + read.emptyRows, bad };
}

/** A row that never reached the table has the number of the row after it, and the sort is stable. */
function inFileOrder(errors: InputError[]): InputError[] {
  return errors.sort((a, b) => Number(a.details.row) - Number(b.details.row)).slice(0, SHOWN_BAD_ROWS);
}

function errorOf({ place, problem }: RowFault): InputError {
  return new InputError("bad_event", `${describePlace(place)}: ${problem}`, { ...place });
}

/** `--skip-bad-rows` must not swallow a cell that is right, and only waits to be told how it is written. */
function refuseAmbiguity({ question }: Conventions, table: Table): void {
  if (question === undefined) return;
  const { row, field, value, problem } = question;
  const place = table.place(row);
  const message = `${describePlace(place)}: ${JSON.stringify(field)} ${problem}`;
  throw new InputError("bad_event", message, { ...place, field, value });
}

function refuseUnfinished({ stop, rest, lines }: ReadRows, isLast: boolean): void {
  if (stop !== undefined) throw stop;
  if (rest === undefined) return;
  if (rest.length > MAX_ROW_BYTES) throw rowTooLong(lines);
  if (isLast) throw new FormatError('a quote in this row is never closed. Write a quote inside a cell as "".', lines);
}

function refusalOf({ code, message, details }: InputError): Refusal {
  return { code, message, details };
}
