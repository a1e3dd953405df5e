import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { read, readPaths, refusal, saved } from "./decode.fixture.ts";
import { MAX_ROW_BYTES, MIB } from "./limits.ts";

const HEADER = "entity,time,hours\n";
const ROWS = "007,2026-01-03T10:00:00Z,1.5\nbéta,2026-01-14T11:30:00Z,1234.25\n";
const CLEAN = HEADER + ROWS;
const EVENTS = [
  { entity: "007", timeMs: Date.UTC(2026, 0, 3, 10), weight: 1.5 },
  { entity: "béta", timeMs: Date.UTC(2026, 0, 14, 11, 30), weight: 1234.25 },
];
const OBJECTS = EVENTS.map(({ entity, timeMs, weight }) => ({ entity, time: timeMs, hours: weight }));
const NDJSON = OBJECTS.map((row) => JSON.stringify(row)).join("\n");
const row = (time: string, hours = "1") => `a,${time},${hours}\n`;

describe.each([undefined, 7])("in pieces of %s bytes", (pieceBytes) => {
  test.each<[string, string | Uint8Array]>([
    ["clean CSV", CLEAN],
    ["no last line end", CLEAN.trimEnd()],
    ["a byte-order mark", `\uFEFF"entity",time,hours\n${ROWS}`],
    ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
    ["old Mac line ends, and line feeds in a cell", `entity,time,hours,note\r${ROWS.replaceAll("\n", ',"a\nb"\r')}`],
    ["doubled carriage returns", CLEAN.replaceAll("\n", "\r\r\n")],
    ["mixed line ends", CLEAN.replace("1.5\n", "1.5\r\n")],
    ["a separator line", `sep=;\r\n${CLEAN.replaceAll(",", ";")}`],
    ["a title", `Incidents, by account\nTime,14:02\n\n${CLEAN}`],
    ["a title that starts with a quoted word", `"Acme" incidents\n${CLEAN}`],
    ["a quoted word in a title's second cell", `Incidents, "Q1" only\n\n${CLEAN}`],
    [
      "titles with quotes, above quoted cells",
      `Time\n"Acme\n"Q1" only\n"entity";"time";hours\n${ROWS.replaceAll(",", ";")}`,
    ],
    ["a separator line and a title with quotes", `sep=,\n"Acme" incidents\n${CLEAN}`],
    ["group names above the header", `Who,When,When\n${CLEAN}`],
    ["a row of units", `${HEADER},UTC,(h)\n${ROWS}`],
    ["names in capitals, padded", ` ENTITY , Time ,HOURS\n${ROWS}`],
    ["a space before quotes", `entity, note, time, hours\n${ROWS.replace(/^(.+?),/gm, '"$1", "a, b", ')}`],
    ["an empty last column", CLEAN.replaceAll("\n", ",\n")],
    ["trailing cells left out", `entity,time,hours,note\n${ROWS}`],
    ["decimal commas", "entity;time;hours\n007;03.01.2026 10:00;1,5\nbéta;14.01.2026 11:30;1.234,25\n"],
    ["American dates", `${HEADER}007,1/3/2026 10:00 AM,1.5\nbéta,1/14/2026 11:30 AM,"1,234.25"\n`],
    ["gzip", gzipSync(CLEAN)],
    ["NDJSON", `${NDJSON}\r\n\r\n`],
    ["a JSON list", JSON.stringify(OBJECTS)],
    ["an indented JSON list", `\uFEFF${JSON.stringify(OBJECTS, null, 2)}`],
    ["indented objects one after another", OBJECTS.map((one) => JSON.stringify(one, null, 2)).join("\n")],
    ["a JSON list for each page", OBJECTS.map((one) => JSON.stringify([one])).join("")],
  ])("a file with %s gives the clean file's events", async (_name, content) => {
    expect((await read(content, { pieceBytes })).events).toEqual(EVENTS);
  });

  test("lines are counted through a title with quotes, and a header's own open quote is refused", async () => {
    expect(await refusal(`"Acme" incidents\n${HEADER}${row("never")}`, { pieceBytes })).toMatch(
      /^events.csv:3: "time"/,
    );
    expect(await refusal(`"${CLEAN}`, { pieceBytes })).toMatch(/^events.csv:1: a quote in the header is not closed/);
  });

  test("empty rows and blank entities are skipped and counted", async () => {
    const { events, skipped } = await read(`${HEADER}\n,,\n  \n ,2026-01-01,x\n${ROWS}`, { pieceBytes });
    expect({ events, skipped }).toEqual({ events: EVENTS, skipped: 4 });
  });

  test("the last row settles the date order of the first", async () => {
    const { events } = await read(HEADER + row("03/04/2026").repeat(20) + row("04/25/2026"), { pieceBytes });
    expect(events[0].timeMs).toBe(Date.UTC(2026, 2, 4));
  });

  test("the last row settles the decimal mark of the first", async () => {
    const content = HEADER + row("1", "1.234") + row("2").repeat(20) + row("3", '"2,5"');
    expect((await read(content, { pieceBytes })).events[0].weight).toBe(1234);
  });

  test("a column is settled by a row that had to wait for another column", async () => {
    const content = `entity;time;hours\na;01/01/2026;1,234\na;03/04/2026;1,5\na;25/04/2026;1\n`;
    expect((await read(content, { pieceBytes })).events.map(({ weight }) => weight)).toEqual([1.234, 1.5, 1]);
  });

  test.each([false, true])("an open date order asks for the flag (skipping bad rows: %s)", async (skipBadRows) => {
    expect(await refusal(HEADER + row("01/01/2026") + row("03/04/2026"), { pieceBytes, skipBadRows })).toBe(
      'events.csv:3: "time" is "03/04/2026", which could be 3 April 2026 or March 4, 2026. Set --date-order (input.dateOrder) to dmy or mdy.',
    );
  });

  test("a date in the other order is an error on its own line", async () => {
    const content = HEADER + row("25/04/2026") + row("03/04/2026") + row("04/25/2026");
    expect(await refusal(content, { pieceBytes })).toMatch(/^events.csv:4: .* this column's dates are day first/);
  });

  test("an open decimal mark asks for the flag, which settles it", async () => {
    const content = "entity;time;hours\na;1;1.234\n";
    expect(await refusal(content, { pieceBytes })).toMatch(/:2: "hours" .* 1.234 or 1234. Set --decimal-mark/);
    expect((await read(content, { pieceBytes, decimalMark: "," })).events[0].weight).toBe(1234);
    expect((await read(content.replaceAll(";", ","), { pieceBytes })).events[0].weight).toBe(1.234);
  });

  test("lines are counted through titles, empty rows and quoted line breaks", async () => {
    const content = `Title\n\n${HEADER}"a\nb\r\nc",1,1\n\n${row("2", "n/a")}${row("never")}`;
    expect(await refusal(content, { pieceBytes })).toBe('events.csv:8: "hours" is "n/a", which is not a number.');
  });

  test("bad rows are counted, and the first few shown in order", async () => {
    const content = CLEAN + `${row("31/02/2026")}a,1,1,5\n`.repeat(4);
    const { events, bad, shown } = await read(content, { pieceBytes, skipBadRows: true });
    expect({ events, bad }).toEqual({ events: EVENTS, bad: 8 });
    expect(shown.map((message) => message.split(" ")[0])).toEqual([4, 5, 6, 7, 8].map((line) => `events.csv:${line}:`));
  });

  test.each<[string, string | Uint8Array, RegExp]>([
    ["a bad first row", `${HEADER}a,not-a-date,oops\n${ROWS}`, /^events.csv:2: "time" is "not-a-date"/],
    ["a cell too many", `${CLEAN}a,1,1,5\n`, /^events.csv:4: this row has 4 cells, and there are 3 columns/],
    ["an unclosed quote", `${CLEAN}"a,1,1\n${ROWS}`, /^events.csv:4: a quote in this row is never closed/],
    ["text after a quote", `${CLEAN}"a"b,1,1\n${ROWS}`, /^events.csv:4: a quoted cell is not closed where it ends/],
    ["Latin-1", Buffer.from(CLEAN, "latin1"), /^events.csv:3: this text is not valid UTF-8. .*--encoding/],
    ["UTF-16", Buffer.from(CLEAN, "utf16le"), /--encoding/],
    ["gzip cut short", gzipSync(CLEAN).subarray(0, 30), /^events.csv: the gzip data is damaged or cut short/],
    ["a broken JSON line", `${NDJSON}\n\n{"entity":\n${NDJSON}`, /^events.csv:4: this is not valid JSON/],
    ["a JSON list cut short", JSON.stringify(OBJECTS).slice(0, -1), /the JSON list is never closed/],
    ["a bad item", JSON.stringify([...OBJECTS, { entity: "a", time: "x" }], null, 1), /^events.csv:12: "time"/],
    ["deep nesting", `${NDJSON}\n{"a":${"[".repeat(99)}${"]".repeat(99)}}`, /:3: a value is nested deeper/],
    ["a needed name twice", `entity,time,hours,time\n${ROWS}`, /two columns are called "time".* column2 or column4/],
    ["a time of day alone", "entity,date,time,hours\na,2026-01-01,9:30,1\n", /--time-field DATE --time-field TIME/],
    ["a weight under another name", "entity,time,Hours Down\na,1,1\n", /--field 'hours=/],
    ["no header", ROWS, /add --no-header/],
    ["JSON with no entity", '{"user":"a","time":1,"hours":1}\n', /no column "entity".* --entity-field user /],
    ["JSON with no time", '{"entity":"a","created":1,"hours":1}\n', /no column "time".* --time-field created /],
  ])("a file with %s is refused with the cause", async (_name, content, message) => {
    expect(await refusal(content, { pieceBytes })).toMatch(message);
  });

  test("numbers that all could be a spreadsheet's days are asked about if one has a fraction", async () => {
    expect(await refusal(HEADER + row("46085") + row("46085.5"), { pieceBytes })).toMatch(/day number or epoch/);
    for (const last of ["46086", "90000.5"]) {
      expect((await read(HEADER + row("46085") + row(last), { pieceBytes })).events[0].timeMs).toBe(46_085_000);
    }
  });

  test("a field that only a late row has is no error", async () => {
    const { events, skipped } = await read(`${'{"other":1}\n'.repeat(3)}${NDJSON}`, { pieceBytes });
    expect({ events, skipped }).toEqual({ events: EVENTS, skipped: 3 });
  });
});

test("a wrong mapping lists the columns and suggests flags", async () => {
  expect(await refusal("Report\n\nAccount Name;Created At;hours\na;1;1\n")).toBe(
    'events.csv: there is no column "entity" for the entity, and no "time" for the time. The columns are "Account Name", "Created At", "hours". Say which to use, as in --entity-field "Account Name" --time-field "Created At" (input.entity and input.time in a model).',
  );
});

test("a row of data is not taken for the header because one cell is a column's name", async () => {
  expect(await refusal("who,when,unit\na,2026-01-01,hours\n")).toMatch(/The columns are "who", "when", "unit"/);
});

test("a field that no row has is an error, not a silent null", async () => {
  expect(await refusal(CLEAN, { input: { where: "huors > 1" } })).toMatch(/reads "huors".* The columns are .*"hours"/);
});

test("with no header, columns go by position", async () => {
  const input = { entity: "column1", time: "column2", weight: "column3" };
  expect((await read(ROWS, { header: false, input })).events).toEqual(EVENTS);
  expect((await read(CLEAN, { input })).events).toEqual(EVENTS);
  expect(await refusal(ROWS, { input })).toMatch(/add --no-header/);
});

test.each([
  ["windows-1252", Buffer.from(CLEAN.replace("007", "\x80"), "latin1")],
  ["utf-16", Buffer.from(`\uFEFF${CLEAN.replace("007", "€")}`, "utf16le")],
])("%s is read when it is named", async (encoding, content) => {
  expect((await read(content, { encoding })).events.map(({ entity }) => entity)).toEqual(["€", "béta"]);
});

test("19-digit numbers in JSON stay exact, as ids and as nanoseconds", async () => {
  const line = (id: string) => `{"user":{"ID":${id}},"time":1767225600123999999,"hours":1,"note":"\\":${id},"}\n`;
  const { events } = await read(line("9007199254740993123") + line("9007199254740993124"), {
    input: { entity: "user.id" },
  });
  expect(events).toEqual(
    ["3", "4"].map((last) => ({ entity: `900719925474099312${last}`, timeMs: 1767225600123, weight: 1 })),
  );
});

test("each file settles its own date order", async () => {
  const paths = [saved(HEADER + row("25/04/2026"), "uk.csv"), saved(HEADER + row("04/26/2026"), "us.csv")];
  expect((await readPaths(paths)).events.map(({ timeMs }) => new Date(timeMs).getUTCDate())).toEqual([25, 26]);
});

test("a clean file's pieces are each decoded once", async () => {
  const { pieces, runs } = await read(HEADER + ROWS.repeat(500), { pieceBytes: 1000 });
  expect(pieces).toBeGreaterThan(30);
  expect(runs).toBe(pieces);
});

test("an empty file has no events, and says so", async () => {
  expect(await read("")).toMatchObject({ events: [], notes: ["events.csv: it is empty."] });
  expect((await read(HEADER)).events).toEqual([]);
});

test("a file that is not there is named", async () => {
  await expect(readPaths(["nowhere.csv"])).rejects.toThrow("nowhere.csv: there is no such file.");
});

test("gzip that inflates out of all proportion is refused", async () => {
  const member = gzipSync(`a,1,1,${"x".repeat(MIB / 2)}\n`.repeat(2));
  const bomb = Buffer.concat([gzipSync("entity,time,hours,note\n"), ...Array(300).fill(member)]);
  expect(await refusal(bomb)).toMatch(/^events.csv: it inflates past the limit/);
});

test.each([
  ["a line", () => CLEAN + "x".repeat(2 * MAX_ROW_BYTES)],
  ["a gzipped line", () => gzipSync(CLEAN + "x".repeat(2 * MAX_ROW_BYTES), { level: 1 })],
  ["an unclosed quote", () => `${CLEAN}"${`${"x".repeat(999)}\n`.repeat(20_000)}`],
])("%s past the limit is refused", async (_name, content) => {
  expect(await refusal(content())).toMatch(/^events.csv:4: a row is longer than the limit of 16 MiB/);
});

test.each([undefined, "utf-16", "windows-1252"])(
  "a byte-order mark is believed over --encoding %s",
  async (encoding) => {
    const marked = `\uFEFF${CLEAN}`;
    for (const content of [marked, Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
      expect((await read(content, { encoding })).events).toEqual(EVENTS);
    }
  },
);

test("a missing field is advised a column only if one is like it", async () => {
  expect(await refusal("entity,time,hours_down\na,1,1\n")).toContain("--field 'hours=hours_down'");
  expect(await refusal("entity,time\na,1\n")).toContain("--field 'hours=COLUMN'");
});

test("a list inside one object is pointed out", async () => {
  expect(await refusal(JSON.stringify({ events: OBJECTS }, null, 1))).toContain("take the list out first");
});

test("a date is advised together with the time of day beside it", async () => {
  const message = await refusal("entity;Datum;Uhrzeit;hours\na;25.03.2026;09:30;1\n");
  expect(message).toContain("--time-field Datum --time-field Uhrzeit");
});

test("seconds whose decimal mark is open are asked about, and not skipped as bad", async () => {
  expect(await refusal("entity;time;hours\na;100.123;1\n", { skipBadRows: true })).toContain("--decimal-mark");
});
