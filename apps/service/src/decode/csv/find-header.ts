import { foldName, nameAtPosition, quoteCell } from "@ebbline/engine/shard";
import { FormatError } from "../format-error.ts";
import type { CsvLayout } from "../layout.ts";
import { MAX_COLUMNS } from "../limits.ts";
import type { FileOptions } from "../options.ts";
import { type Dialect, isEmptyRow, type SplitRow, splitRows } from "./split-rows.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header is looked for, not counting empty rows. */
const EXAMINED_ROWS = 100;
/** How many title lines may have a quote that is not CSV's. Each costs another reading of the text. */
const MOST_BROKEN_TITLES = 10;
/** What pandas writes over a column that has no name. */
const PLACEHOLDER = /^Unnamed: \d+$/;
const UNIT = /^(?:\(.*\)|\[.*\]|units?|utc|iso[ -]?8601|(?:yy|dd|mm|hh)[ymdhst ./:-]+)$/i;
const OPEN_QUOTE =
  "a quote in the header is not closed. If this line is only a title, no row below it has the columns that the model reads.";

export interface Header {
  layout: CsvLayout;
  /** The lines above the first row of data. */
  lines: number;
  /** Empty if there is none. */
  firstRow: string[];
}

interface Candidate {
  delimiter: string;
  rows: SplitRow[];
  /** Of the header among `rows`. */
  index: number;
  /** How many of the wanted names the header has. */
  matches: number;
  /** How many cells the rows from the header on have, at the median. */
  width: number;
  /** Whether they all have that many. */
  isEven: boolean;
}

/**
 * Finds the delimiter and the header in the first lines of a file: the row that has the most of the names that the
 * model reads, or else the first that is about as full as the fullest. Undefined if there are no rows.
 */
export function findHeader(
  text: string,
  dialect: Pick<CsvLayout, "newline" | "oneLineRows">,
  wanted: readonly string[],
  options: FileOptions,
): Header | undefined {
  const folded = new Set(options.header === false ? [] : wanted.map(foldName));
  const declared = /^sep=([,;|:\t])\s*$/i.exec(text.slice(0, text.indexOf(dialect.newline)))?.[1];
  const chosen = options.delimiter ?? declared;
  const candidateFrom = (delimiter: string, line: number): Candidate =>
    candidateOf(delimiter, firstRows(text, { ...dialect, delimiter }, line), folded, options);
  let candidates = (chosen === undefined ? DELIMITERS : [chosen]).map((delimiter) =>
    candidateFrom(delimiter, declared === undefined ? 0 : 1),
  );
  if (bestOf(candidates).matches < 2) candidates = candidates.map((top) => belowBrokenTitles(top, candidateFrom));
  const { delimiter, rows, index, width } = bestOf(candidates);
  if (rows.length === 0) return undefined;
  const header = rows[index];
  const columns = options.header === false ? Math.max(width, header.cells.length) : header.cells.length;
  if (columns > MAX_COLUMNS) throw new FormatError(`there are over ${MAX_COLUMNS} columns.`, header.line, "too_large");

  if (options.header === false) {
    const names = Array.from({ length: columns }, (_, position) => nameAtPosition(position));
    return { layout: { format: "csv", delimiter, ...dialect, names }, lines: header.line, firstRow: header.cells };
  }
  if (header.quotes !== undefined) throw new FormatError(OPEN_QUOTE, header.line);
  const names = namesOf(header, folded);
  const below = rows[index + 1];
  const last = below !== undefined && isUnitsRow(below.cells) ? below : header;
  const firstRow = rows[rows.indexOf(last) + 1]?.cells ?? [];
  return { layout: { format: "csv", delimiter, ...dialect, names }, lines: last.line + last.lines, firstRow };
}

/** A number, a date or a time, in digits. */
export function looksLikeData(cell: string): boolean {
  return /^-?\d[\d\s:./,TZ+-]*(?:[AP]M)?$/.test(cell);
}

/** A title such as `"Acme" incidents` is not CSV, and hides the rows after it. A better header may be among them. */
function belowBrokenTitles(top: Candidate, candidateFrom: (delimiter: string, line: number) => Candidate): Candidate {
  let best = top;
  for (let titles = 0, last = top.rows.at(-1); last?.quotes !== undefined && titles < MOST_BROKEN_TITLES; titles++) {
    const below = candidateFrom(top.delimiter, last.line + 1);
    if (below.matches > best.matches) best = below;
    last = below.rows.at(-1);
  }
  return best;
}

function firstRows(text: string, dialect: Dialect, fromLine: number): SplitRow[] {
  const rows: SplitRow[] = [];
  let start = 0;
  for (let line = 0; line < fromLine; line++) start = text.indexOf(dialect.newline, start) + 1 || text.length;
  splitRows(text.slice(start), dialect, (row) => {
    if (row.quotes !== undefined || !isEmptyRow(row.cells)) rows.push({ ...row, line: fromLine + row.line });
    return rows.length < EXAMINED_ROWS;
  });
  return rows;
}

function candidateOf(delimiter: string, rows: SplitRow[], wanted: Set<string>, options: FileOptions): Candidate {
  const filled = rows.map(({ cells }) => cells.filter((cell) => cell !== "" && !PLACEHOLDER.test(cell)).length);
  const found = rows.map(({ cells, quotes }, row) => {
    // A stray quote runs on into the lines below, whose names are not this row's.
    const runOn = quotes === undefined ? -1 : cells.findIndex((cell) => /[\r\n]/.test(cell));
    const own = runOn < 0 ? cells : cells.slice(0, runOn);
    const count = new Set(own.map(foldName).filter((name) => wanted.has(name))).size;
    // One cell of data may well be a word such as "hours".
    return count === 1 && row > 0 && cells.some(looksLikeData) ? 0 : count;
  });
  const matches = Math.max(0, ...found);
  let index = 0;
  if (matches > 0) {
    const fullest = Math.max(...filled.filter((_, row) => found[row] === matches));
    index = filled.findIndex((count, row) => found[row] === matches && count > fullest * 0.7);
  } else if (options.header !== false) {
    const fullest = Math.max(...filled);
    index = Math.max(
      0,
      filled.findIndex((count) => count > fullest * 0.7),
    );
  }
  const widths = rows.slice(index).map(({ cells, quotes }) => (quotes === "malformed" ? 0 : cells.length));
  const typical = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  return { delimiter, rows, index, matches, width: typical, isEven: widths.every((width) => width === typical) };
}

function bestOf(candidates: Candidate[]): Candidate {
  return candidates.reduce((best, next) => (isBetter(next, best) ? next : best));
}

function isBetter(a: Candidate, b: Candidate): boolean {
  const splitsEvenly = ({ isEven, width }: Candidate): number => Number(isEven && width > 1);
  if (a.matches !== b.matches) return a.matches > b.matches;
  if (splitsEvenly(a) !== splitsEvenly(b)) return splitsEvenly(a) > splitsEvenly(b);
  // Commas turn up inside cells, as in 1,5, far more often than the other three do.
  return a.width > b.width || (a.width > 1 && a.width === b.width && b.delimiter === ",");
}

/** A column with no name, or with the name of an earlier one, is known by its position. */
function namesOf({ cells, line }: SplitRow, wanted: Set<string>): string[] {
  const taken = new Set<string>();
  return cells.map((cell, position) => {
    if (taken.has(cell) && wanted.has(foldName(cell))) {
      const both = [cells.indexOf(cell), position].map(nameAtPosition).join(" or ");
      throw new FormatError(`two columns are called ${quoteCell(cell)}. Rename one, or ask for ${both}.`, line);
    }
    let name = cell === "" || taken.has(cell) ? nameAtPosition(position) : cell;
    while (taken.has(name)) name += "_";
    taken.add(name);
    return name;
  });
}

/** Only what cannot be a mistyped row of data: no number, and a unit in at least half of the filled cells. */
function isUnitsRow(cells: string[]): boolean {
  const filled = cells.filter((cell) => cell !== "");
  const units = filled.filter((cell) => UNIT.test(cell));
  return units.length * 2 >= filled.length && !filled.some((cell) => /\d/.test(cell.replace("8601", "")));
}
