import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readPaths, sorted, type TestEvent } from "./decode.fixture.ts";

// Each file is also read here in the plainest way that knows its shape, with none of the code under test.

const FOLDER = fileURLToPath(new URL("../../../../../shared/data/everyday/", import.meta.url));

function rowsOf(name: string, skip: number, delimiter = ","): string[][] {
  const lines = readFileSync(FOLDER + name, "utf8")
    .trimEnd()
    .split(/\r?\n/)
    .slice(skip);
  const outsideQuotes = new RegExp(`${delimiter}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  return lines.map((line) =>
    line.split(line.includes('"') ? outsideQuotes : delimiter).map((cell) => cell.replace(/^"|"$/g, "")),
  );
}

const eventOf = (entity: string, iso: string, weight = 1): TestEvent => ({
  entity: entity.trim(),
  timeMs: Date.parse(`${iso}Z`),
  weight,
});
const dayFirst = (date: string) => date.split(/\D/).reverse().join("-");

async function expectEvents(name: string, options: Parameters<typeof readPaths>[1], expected: TestEvent[]) {
  const result = await readPaths([FOLDER + name], { pieceBytes: 50_000, ...options });
  expect(expected.length).toBeGreaterThanOrEqual(100);
  expect(JSON.stringify(result.events)).toBe(JSON.stringify(sorted(expected)));
  return result;
}

describe.skipIf(!existsSync(FOLDER))("public files, skipped unless ../shared/data/everyday is there", () => {
  test("no header", async () => {
    const expected = rowsOf("bakery.csv", 0).map(([date, time, , item]) => eventOf(item, `${date}T${time}`));
    const input = { entity: "column4", time: ["column1", "column2"], weight: "1" };
    await expectEvents("bakery.csv", { header: false, input }, expected);
  });

  test("day first", async () => {
    const rows = rowsOf("errors-day-first.csv", 1);
    const expected = rows.map(([time, id]) => eventOf(id, `${dayFirst(time.slice(0, 10))}T${time.slice(11)}`));
    await expectEvents(
      "errors-day-first.csv",
      { input: { entity: "machineID", time: "datetime", weight: "1" } },
      expected,
    );
  });

  test("semicolons and decimal commas, on a day that could be a month", async () => {
    const rows = rowsOf("redispatch.csv", 1, ";");
    const expected = rows.map((row) => eventOf(row[13], `${dayFirst(row[0])}T${row[1]}`, +row[10].replace(",", ".")));
    const input = {
      entity: "BETROFFENE_ANLAGE",
      time: ["BEGINN_DATUM", "BEGINN_UHRZEIT"],
      weight: "GESAMTE_ARBEIT_MWH",
    };
    await expect(readPaths([`${FOLDER}redispatch.csv`], { input })).rejects.toThrow("--date-order");
    await expectEvents("redispatch.csv", { input, dateOrder: "dmy" }, expected);
  });

  test("titles, a row of units, and rows with no date", async () => {
    const rows = rowsOf("power-outages.csv", 7);
    const dated = rows.filter((row) => row[10] !== "");
    const expected = dated.map((row) => eventOf(row[4], `${row[10].slice(0, 10)}T${row[11]}`));
    const input = { entity: "U.S._STATE", time: ["OUTAGE.START.DATE", "OUTAGE.START.TIME"], weight: "1" };
    const { bad } = await expectEvents("power-outages.csv", { input, skipBadRows: true }, expected);
    expect(bad).toBe(rows.length - dated.length);
  });

  const delays = { entity: "Station", time: ["Date", "Time"], weight: 'field("Min Delay")' };

  test("date and time in two columns", async () => {
    const rows = rowsOf("subway-delays.csv", 1);
    const expected = rows.map((row) => eventOf(row[3], `${row[0].replaceAll("/", "-")}T${row[1]}`, +row[5]));
    await expectEvents("subway-delays.csv", { input: delays }, expected);
  });

  test("a workbook of twelve sheets", async () => {
    const files = Object.entries(unzipSync(readFileSync(`${FOLDER}subway-delays-2020.xlsx`)));
    const xmlOf = (pattern: RegExp) => files.flatMap(([name, bytes]) => (pattern.test(name) ? [strFromU8(bytes)] : []));
    const strings = [...xmlOf(/sharedStrings/)[0].matchAll(/<si><t[^>]*>([^<]*)/g)].map(([, text]) =>
      text.replaceAll("&amp;", "&"),
    );
    const rows = xmlOf(/worksheets\/sheet\d+\.xml$/).flatMap((xml) => xml.split("<row ").slice(2));
    const expected = rows.flatMap((row) => {
      const cells = [...row.matchAll(/<c r="([A-Z])\d+"([^>]*)><v>([^<]*)/g)];
      const { A, B, D, F } = Object.fromEntries(
        cells.map(([, column, type, value]) => [column, type.includes('t="s"') ? strings[+value] : value]),
      );
      return D === undefined
        ? []
        : [eventOf(D, `${new Date(Date.UTC(1899, 11, 30 + +A)).toISOString().slice(0, 11)}${B}`, +F)];
    });
    await expectEvents("subway-delays-2020.xlsx", { input: delays }, expected);
  });
});
