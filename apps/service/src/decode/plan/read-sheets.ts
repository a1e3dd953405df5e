import readWorkbook from "read-excel-file/universal";
import { FormatError } from "../format-error.ts";
import { checkedWorkbook, withoutNumberFormats } from "./workbook-xml.ts";

const DAY_MS = 86_400_000;
/** A cell that holds only a time of day is a fraction of day 0, under either of Excel's two calendars. */
const DAYS_ZERO = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];

export interface Sheet {
  name: string;
  rows: string[][];
}

/** A workbook's cells as the text that its CSV export would have, with nothing rounded. */
export async function readSheets(bytes: Uint8Array, decimalMark: string): Promise<Sheet[]> {
  try {
    const file = checkedWorkbook(bytes);
    const sheets = await readWorkbook(file, { parseNumber: (text) => numberText(text).replace(".", decimalMark) });
    const hasFractions = sheets.some(({ data }) => data.some((row) => row.some(hasFractionOfSecond)));
    const stored = hasFractions ? await readWorkbook(withoutNumberFormats(file)) : undefined;
    return sheets.map(({ sheet, data }, at) => ({
      name: sheet,
      rows: data.map((cells, row) => cells.map((cell, column) => cellText(cell, stored?.[at].data[row]?.[column]))),
    }));
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError(`this is a zip file, but no .xlsx workbook that can be read (${(error as Error).message}).`);
  }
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
