import Papa from "papaparse";
import { findHeader, type Header } from "../csv/find-header.ts";
import type { Cut } from "../piece.ts";
import type { Plan } from "./cut-input.ts";
import { readSheets, type Sheet } from "./read-sheets.ts";

const ROWS_A_PIECE = 10_000;
const HEAD_ROWS = 200;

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
