import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { findHeader, type Header } from "../csv/find-header.ts";
import { FormatError } from "../format-error.ts";
import { MAX_SHEET_CELLS, MAX_WHOLE_FILE_BYTES, MIB } from "../limits.ts";
import type { Cut } from "../piece.ts";
import type { Plan } from "./cut-input.ts";

const ROWS_A_PIECE = 10_000;
const HEAD_ROWS = 200;
const DAY_MS = 86_400_000;
/** A cell that holds only a time of day is a fraction of day 0, under either of Excel's two calendars. */
const DAYS_ZERO = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const FILLED_CELL = /<(?:\w+:)?c\b[^<>]*?\br=["']([A-Z]+)\d+["'][^<>]*?(?<!\/)>/g;
const ROW_NUMBER = /\br=["'][A-Z]*(\d+)["']/g;

interface Sheet {
  name: string;
  rows: string[][];
}

/** Cuts every sheet that has the model's columns, as CSV, so that a sheet and its export are read by the same code. */
export async function* cutWorkbook(bytes: Uint8Array, { needed, options, note }: Plan): AsyncGenerator<Cut> {
  const dialect = { newline: "\n", oneLineRows: true } as const;
  const tables: (Sheet & Header)[] = [];
  for (const sheet of await readSheets(bytes, options.decimalMark ?? ".")) {
    const head = toCsv(sheet.rows.slice(0, HEAD_ROWS));
    const header = findHeader(head, dialect, needed.fields, { ...options, delimiter: "," });
    if (header !== undefined) tables.push({ ...sheet, ...header });
  }
  if (tables.length === 0) return note("it is empty.");
  const read = tables.filter(({ layout }) => needed.areIn(layout.names));
  if (read.length === 0) needed.checkHeader(tables[0]);
  for (const table of read) needed.checkHeader(table);
  for (const { name } of tables.filter((table) => !read.includes(table))) {
    note(`the sheet ${JSON.stringify(name)} is left out, because it lacks the entity or the time column.`);
  }

  for (const table of read) {
    const { name, rows, layout, lines } = table;
    for (let start = lines; start === lines || start < rows.length; start += ROWS_A_PIECE) {
      const content = new TextEncoder().encode(toCsv(rows.slice(start, start + ROWS_A_PIECE)));
      const isLast = table === read.at(-1) && start + ROWS_A_PIECE >= rows.length;
      yield { layout, content, sheet: name, firstLine: start + 1, isLast, doneBytes: isLast ? bytes.length : 0 };
    }
  }
}

function toCsv(rows: string[][]): string {
  return rows.length === 0 ? "" : `${Papa.unparse(rows, { newline: "\n" })}\n`;
}

async function readSheets(bytes: Uint8Array, decimalMark: string): Promise<Sheet[]> {
  try {
    refuseOversized(bytes);
    const file = new Uint8Array(bytes).buffer;
    const sheets = await readWorkbook(file, { parseNumber: (text) => numberText(text).replace(".", decimalMark) });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError(`this is a zip file, but no .xlsx workbook that can be read (${(error as Error).message}).`);
  }
}

/** The library holds every sheet as a full rectangle, so one far cell in a tiny file can ask for gigabytes. */
function refuseOversized(bytes: Uint8Array): void {
  const tooLarge = (what: string): FormatError =>
    new FormatError(`the workbook has over ${what}, which is the limit. Save it as CSV.`, undefined, "too_large");
  let inflatedBytes = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      inflatedBytes += originalSize;
      if (inflatedBytes > MAX_WHOLE_FILE_BYTES) throw tooLarge(`${MAX_WHOLE_FILE_BYTES / MIB} MiB once inflated`);
      return name.endsWith(".xml");
    },
  });
  let cells = 0;
  for (const sheet of Object.values(sheets)) {
    const xml = strFromU8(sheet);
    let height = 0;
    let width = 1;
    for (const [, row] of xml.matchAll(ROW_NUMBER)) height = Math.max(height, Number(row));
    for (const [, letters] of xml.matchAll(FILLED_CELL)) width = Math.max(width, columnNumber(letters));
    cells += width * height;
  }
  if (cells > MAX_SHEET_CELLS) throw tooLarge(`${MAX_SHEET_CELLS.toLocaleString("en")} cells`);
}

function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + Number.parseInt(letter, 36) - 9;
  return number;
}

/** The shortest text of a number cell that no setting can take for thousands: 1.234 is written 1.2340. */
function numberText(stored: string): string {
  if (/^-?\d+$/.test(stored)) return stored;
  return String(Number(stored)).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, "$&0");
}

/** A date cell has no zone, so it is written without one. */
function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  // A time is stored as a fraction of a day, which the library rounds down: 10:00 can come as 09:59:59.999.
  const timeMs = cell.getTime() + Number((cell.getTime() + 1) % 1000 === 0);
  const text = new Date(timeMs).toJSON()?.replace(/(?:\.000)?Z$/, "") ?? String(cell);
  return DAYS_ZERO.some((dayMs) => timeMs >= dayMs && timeMs < dayMs + DAY_MS) ? text.split("T")[1] : text;
}
