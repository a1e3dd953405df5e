import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { FormatError } from "../format-error.ts";
import { MAX_SHEET_CELLS, MAX_WHOLE_FILE_BYTES, MIB } from "../limits.ts";

const DAY_MS = 86_400_000;
/** A cell that holds only a time of day is a fraction of day 0, under either of Excel's two calendars. */
const DAYS_ZERO = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
const FILLED_CELL = /<(?:\w+:)?c\b[^<>]*?\br=["']([A-Z]+)\d+["'][^<>]*?(?<!\/)>/g;
const ROW_NUMBER = /\br=["'][A-Z]*(\d+)["']/g;

export interface Sheet {
  name: string;
  rows: string[][];
}

/** A workbook's cells as the text that its CSV export would have, with nothing rounded. */
export async function readSheets(bytes: Uint8Array, decimalMark: string): Promise<Sheet[]> {
  try {
    refuseOversized(bytes);
    const file = new Uint8Array(bytes).buffer;
    const sheets = await readWorkbook(file, { parseNumber: (text) => numberText(text).replace(".", decimalMark) });
    const hasFractions = sheets.some(({ data }) => data.some((row) => row.some(hasFractionOfSecond)));
    const stored = hasFractions ? await readWorkbook(withoutNumberFormats(bytes)) : undefined;
    return sheets.map(({ sheet, data }, at) => ({
      name: sheet,
      rows: data.map((cells, row) => cells.map((cell, column) => cellText(cell, stored?.[at].data[row]?.[column]))),
    }));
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

/** A time is stored as a fraction of a day, which the library rounds down: 10:00 can come as 09:59:59.999. */
function hasFractionOfSecond(cell: unknown): boolean {
  return cell instanceof Date && cell.getUTCMilliseconds() % 999 > 0;
}

/** The same workbook with no cell formatted as a date, so that the library gives the days as they are stored. */
function withoutNumberFormats(bytes: Uint8Array): ArrayBuffer {
  const files = unzipSync(bytes);
  for (const name of Object.keys(files).filter((path) => /styles[^/]*\.xml$/i.test(path))) {
    files[name] = strToU8(strFromU8(files[name]).replace(/(?<=<(?:\w+:)?xf\b[^<>]*\bnumFmtId=["'])\d+/g, "0"));
  }
  return new Uint8Array(zipSync(files, { level: 0 })).buffer;
}

/** Without its `storedDays`, a time is taken to be a whole second. */
function exactTimeMs(cell: Date, storedDays: unknown): number {
  const timeMs = cell.getTime();
  if (typeof storedDays !== "number") return timeMs + Number(cell.getUTCMilliseconds() === 999);
  const days = Math.floor(storedDays);
  const clockMs = Math.round((storedDays - days) * DAY_MS);
  return Math.round((timeMs - clockMs) / DAY_MS) * DAY_MS + clockMs;
}

/** A date cell has no zone, so it is written without one. */
function cellText(cell: unknown, storedDays: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  const timeMs = exactTimeMs(cell, storedDays);
  const text = new Date(timeMs).toJSON()?.replace(/(?:\.000)?Z$/, "") ?? String(cell);
  return DAYS_ZERO.some((dayMs) => timeMs >= dayMs && timeMs < dayMs + DAY_MS) ? text.split("T")[1] : text;
}
