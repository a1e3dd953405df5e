import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { read, refusal } from "../decode.fixture.ts";

type Cell = string | number | Date | null;
const name = "book.xlsx";
const HEADER = ["Entity", "Time", "Hours"];

function workbook(sheets: Record<string, Cell[][]>): Promise<Buffer> {
  const cellOf = (value: Cell) => (value instanceof Date ? { value, type: Date, format: "dd/mm/yyyy hh:mm" } : value);
  const parts = Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cellOf)) }));
  return writeWorkbook(parts).toBuffer();
}

test("every sheet with the named columns is read, and the others are mentioned", async () => {
  const content = await workbook({
    Notes: [["Read me first"]],
    January: [["Incidents"], [], HEADER, ["007", "03/01/2026", 1.234]],
    February: [HEADER.toReversed(), ["2.5", "25/02/2026", 7]],
    Empty: [],
  });
  expect(await read(content, { name })).toMatchObject({
    events: [
      { entity: "007", timeMs: Date.UTC(2026, 0, 3), weight: 1.234 },
      { entity: "7", timeMs: Date.UTC(2026, 1, 25), weight: 2.5 },
    ],
    notes: [expect.stringContaining('the sheet "Notes" is left out')],
  });
});

test.each([431_000, 431_037])("date cells %i ms apart are exact, and in the model's zone", async (stepMs) => {
  const times = Array.from({ length: 200 }, (_, step) => Date.UTC(2026, 0, 1) + step * stepMs);
  const content = await workbook({ Data: [HEADER, ...times.map((timeMs) => ["a", new Date(timeMs), 1])] });
  const { events } = await read(content, { name, input: { timeZone: "Asia/Tokyo" } });
  expect(events.map(({ timeMs }) => timeMs + 9 * 3_600_000)).toEqual(times);
});

test("a date cell and a time cell are put together", async () => {
  const clock = new Date(Date.UTC(1899, 11, 30, 17, 5));
  const content = await workbook({
    Data: [
      ["Day", ...HEADER],
      [new Date(Date.UTC(2026, 2, 4)), "a", clock, 1],
    ],
  });
  const { events } = await read(content, { name, input: { time: ["day", "time"] } });
  expect(events[0].timeMs).toBe(Date.UTC(2026, 2, 4, 17, 5));
});

test("an error names the sheet and its row, whatever line breaks the cells above have", async () => {
  const content = await workbook({
    March: [["A\ntitle"], HEADER, ["a\nb", "2026-03-01", 1], [], ["a", "2026-03-01", "x"]],
  });
  expect(await refusal(content, { name })).toBe('book.xlsx[March]:5: "Hours" is "x", which is not a number.');
});

test("a date that lost its format is asked about, not read as a time in 1970", async () => {
  const content = await workbook({ Data: [HEADER, ["a", 46085, 1]] });
  expect(await refusal(content, { name })).toMatch(/:2: .* day number or epoch seconds. Format the column as dates/);
  expect((await read(content, { name, input: { timeUnit: "s" } })).events[0].timeMs).toBe(46_085_000);
});

test("a sheet with one far cell, a zip of something else, and an .xls are refused", async () => {
  const files = unzipSync(await workbook({ Data: [HEADER] }));
  const sheet = "xl/worksheets/sheet1.xml";
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  files[sheet] = strToU8(strFromU8(files[sheet]).replace("</sheetData>", far));
  expect(await refusal(zipSync(files), { name })).toMatch(/over 50,000,000 cells/);
  expect(await refusal(zipSync({ "a.txt": strToU8("a") }), { name })).toMatch(/no .xlsx workbook/);
  expect(await refusal(Buffer.from("d0cf11e0a1b11ae1", "hex"), { name })).toMatch(/Save it as .xlsx or CSV/);
});

/** One event at the start of 2026, with a part of the file as another program would have written it. */
async function edited(part: string, from: RegExp, to: string): Promise<Uint8Array> {
  const files = unzipSync(await workbook({ Data: [HEADER, ["a", new Date(Date.UTC(2026, 0)), 1]] }));
  expect(strFromU8(files[part])).toMatch(from);
  return zipSync({ ...files, [part]: strToU8(strFromU8(files[part]).replace(from, to)) });
}

const withCell = (place: string, rest: string) =>
  edited("xl/worksheets/sheet1.xml", new RegExp(`<c r="${place}".*?</c>`), `<c r="${place}"${rest}</c>`);

test.each(["1", "true"])("days count from 1904 if date1904 is %s", async (flag) => {
  const content = await edited(
    "xl/workbook.xml",
    /(?:<workbookPr[^>]*>)?(?=<bookViews|<sheets)/,
    `<workbookPr date1904="${flag}"/>`,
  );
  expect((await read(content, { name })).events[0].timeMs).toBe(Date.UTC(2030, 0, 2));
});

test("a date cell stored as ISO text is in the model's zone, not this machine's", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { events } = await read(await withCell("B2", ' t="d"><v>2026-03-04T10:00:00</v>'), { name });
  expect(events[0].timeMs).toBe(Date.UTC(2026, 2, 4, 10));
});

test.each([
  [' t="e"><f>1/0</f><v>#DIV/0!</v>', '"#DIV/0!", which is not a number'],
  ["><f>1+2</f><v></v>", "a formula with no saved result"],
  ['><f t="shared" si="0"/>', "a formula with no saved result"],
])("a formula that gives no number is not taken for a blank (%#)", async (cell, message) => {
  expect(await refusal(await withCell("C2", cell), { name, input: { weight: "hours ?? 1" } })).toContain(message);
});

test("a formula is its saved result", async () => {
  expect((await read(await withCell("C2", "><f>1+2</f><v>3</v>"), { name })).events[0].weight).toBe(3);
});

/** write-excel-file does not escape a format, so it is put in afterwards. */
async function formatted(value: number, format: string): Promise<Uint8Array> {
  const cell = { value, type: Number, format: "FORMAT" };
  const files = unzipSync(await writeWorkbook([HEADER, [cell, "2026-01-01", 1]]).toBuffer());
  const escaped = format.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const styles = strFromU8(files["xl/styles.xml"]).replace("FORMAT", () => escaped);
  return zipSync({ ...files, "xl/styles.xml": strToU8(styles) });
}

test.each([
  [7, "000", "007"],
  [0, "00", "00"],
  [1234567, "00000", "1234567"],
  [21341234, "00000\\-0000", "02134-1234"],
  [2134, "[<=99999]00000;00000\\-0000", "02134"],
  [7, "[$-409]000_);@", "007"],
  [7, '"R&D-"000', "R&D-007"],
  [7, "\\M\\ 000", "M 007"],
  [7.5, "000", "7.5"],
  [7, "0.00", "7"],
  [7000, "#,##0", "7000"],
  [7, '00" h"', "7"],
  [7, '"$"00', "7"],
  [7, "00%", "7"],
])("%d in the format %s is read as %s", async (value, format, entity) => {
  expect((await read(await formatted(value, format), { name })).events[0].entity).toBe(entity);
});

test("a padded number is still a number, and a formula's result is padded too", async () => {
  const files = unzipSync(await formatted(7, "000"));
  const sheet = "xl/worksheets/sheet1.xml";
  files[sheet] = strToU8(strFromU8(files[sheet]).replace("<v>7</v>", "<f>4+4</f><v>8</v>"));
  const { events } = await read(zipSync(files), { name, input: { weight: "entity" } });
  expect(events).toMatchObject([{ entity: "008", weight: 8 }]);
});
