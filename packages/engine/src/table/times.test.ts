import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, test } from "vitest";
import { Conventions } from "./conventions.ts";
import { ObjectTable } from "./object-table.ts";
import type { Column, TimeFormat } from "./table.ts";
import { parseTime } from "./value-column.ts";
import { zoneNamed } from "./zone.ts";

const UTC: TimeFormat = { timeZone: "UTC" };
const instants = fc.integer({ min: Date.UTC(1962, 0), max: Date.UTC(2060, 0) });

function columns(...rows: (string | number)[][]): Column[] {
  const objects = rows.map((cells) => ({ ...cells }) as Record<number, string | number>);
  const table = new ObjectTable(objects, { conventions: new Conventions(), place: (row) => ({ row }) });
  return table.names.map((name) => table.column(name) as Column);
}

describe("a time as people write it", () => {
  test.each([
    ["2026-03-04T15:30:00+05:30", "2026-03-04T10:00:00Z"],
    ["2026-03-04 15:30:00.123999 -0100", "2026-03-04T16:30:00.123Z"],
    ["2026-03-04 15:30:00+01", "2026-03-04T14:30:00Z"],
    ["2026-03-04 15:30:00 UTC", "2026-03-04T15:30:00Z"],
    ["2026-03-04 15:30:00 +0100 CET", "2026-03-04T14:30:00Z"],
    ["2026-03-04T15:30:00+01:00[Europe/Paris]", "2026-03-04T14:30:00Z"],
    ["2026-03-04 24:00", "2026-03-05T00:00:00Z"],
    ["20260304T153000Z", "2026-03-04T15:30:00Z"],
    ["2026-03-04T15", "2026-03-04T15:00:00Z"],
    ["25.03.2026 15.30", "2026-03-25T15:30:00Z"],
    ["04-MAR-26 03.30.09.250000 PM", "2026-03-04T15:30:09.250Z"],
    ["4. März 2026 15:30", "2026-03-04T15:30:00Z"],
    ["1er août 2026", "2026-08-01T00:00:00Z"],
    ["4 de enero de 2026", "2026-01-04T00:00:00Z"],
    ["04-Okt-2026", "2026-10-04T00:00:00Z"],
    ["2026/3/4", "2026-03-04T00:00:00Z"],
    [" 2026-03-04  15:30 ", "2026-03-04T15:30:00Z"],
    ["25.03.2026, 15:30", "2026-03-25T15:30:00Z"],
    ["3/25/26 12:05 AM", "2026-03-25T00:05:00Z"],
    ["3/25/2026, 12:05:09\u202fPM", "2026-03-25T12:05:09Z"],
    ["Wednesday, March 4th, 2026 at 3 p.m.", "2026-03-04T15:00:00Z"],
    ["Wed, 04 Mar 2026 15:30:00 GMT", "2026-03-04T15:30:00Z"],
    ["Wed Mar 04 2026 15:30:00 GMT+0100 (Central European Standard Time)", "2026-03-04T14:30:00Z"],
    ["Wed Mar  4 15:30:00 UTC 2026", "2026-03-04T15:30:00Z"],
    ["04/Mar/2026:15:30:00 -0700", "2026-03-04T22:30:00Z"],
    ["04/Mar/26 3:30 PM", "2026-03-04T15:30:00Z"],
    ["04-MAR-2026", "2026-03-04T00:00:00Z"],
    ["4 Sept 2026", "2026-09-04T00:00:00Z"],
    ["1st August 2026", "2026-08-01T00:00:00Z"],
    ["2026 March 4", "2026-03-04T00:00:00Z"],
  ])("%s is %s", (text, iso) => expect(parseTime(text)).toBe(Date.parse(iso)));

  test.each([
    "2026-02-31",
    "2026-02-29T00:00:00Z",
    "31 February 2026",
    "2026-03-04 25:00",
    "2026-03-04 13:00 PM",
    "2026-03-04 15:30 CST",
    "2026-03-04 15:30 tomorrow",
    "03/04/2026",
    "March 2026",
    "March 4",
    "15:30",
    "20260304",
    "1e400",
    "",
  ])("%j is not read", (text) => expect(parseTime(text)).toBeNaN());

  test("every form that Luxon writes is read back, in any zone", () => {
    const dates = ["yyyy-MM-dd", "yyyy/M/d", "dd/MM/yyyy", "M/d/yy", "dd.MM.yyyy", "MM-dd-yyyy", "d MMM yyyy", "DDDD"];
    const clocks = ["'T'HH:mm:ss.SSS", " HH:mm:ss", " H:mm", " h:mm:ss a", ", h:mm a"];
    const zones = ["UTC", "America/New_York", "Asia/Kolkata", "Australia/Lord_Howe"];
    const forms = [dates, clocks, ["", "ZZ", " ZZZ"], zones].map((options) => fc.constantFrom(...options));
    fc.assert(
      fc.property(instants, fc.tuple(...forms), (timeMs, [date, clock, offset, timeZone]) => {
        const time = DateTime.fromMillis(timeMs, { zone: timeZone, locale: "en-US" });
        const written = time.startOf(clock.includes("S") ? "millisecond" : clock.includes("s") ? "second" : "minute");
        const expected = offset === "" ? written.getPossibleOffsets()[0] : written;
        const text = time.toFormat(date + clock + offset);
        expect(parseTime(text, { timeZone, dateOrder: date.startsWith("d") ? "dmy" : "mdy" })).toBe(
          expected.toMillis(),
        );
      }),
      { numRuns: 1000 },
    );
  });

  test("the fast path accepts and refuses the ISO digits that Luxon does", () => {
    const digits = (max: number, width = 2) => fc.nat(max).map((number) => String(number).padStart(width, "0"));
    const fraction = fc.stringMatching(/^(\.\d{1,9})?$/);
    const parts = fc.tuple(digits(9999, 4), digits(13), digits(32), digits(25), digits(61), digits(61), fraction);
    fc.assert(
      fc.property(parts, fc.constantFrom("", "Z", "-03:30", "+0545"), ([y, mo, d, h, mi, s, f], zone) => {
        fc.pre(h !== "24");
        const text = `${y}-${mo}-${d}T${h}:${mi}:${s}${f}${zone}`;
        expect(parseTime(text)).toBe(DateTime.fromISO(text, { zone: "utc" }).toMillis());
      }),
      { numRuns: 2000 },
    );
  });

  test("no text makes reading or explaining throw", () => {
    const pieces = fc.constantFrom(..."2026 03 4 31 - / . : , T Z + PM Mar Wed W é e".split(" "), " ");
    fc.assert(
      fc.property(fc.array(fc.string({ unit: pieces, maxLength: 14 }), { minLength: 2, maxLength: 2 }), (cells) => {
        const [date, clock] = columns(cells);
        for (const timeOfDay of [undefined, clock]) {
          const [timeMs] = date.times(UTC, timeOfDay);
          if (Number.isNaN(timeMs)) expect(date.timeProblem(0, UTC, timeOfDay)).toMatch(/^is .*\.$/);
          else expect(Number.isInteger(timeMs)).toBe(true);
        }
      }),
      { numRuns: 2000 },
    );
  });
});

describe("a numeric time", () => {
  test("has its unit told by its size", () => {
    const texts = ["1767225600.123", "1767225600123", "1767225600123999", "1767225600123999999", "1767225600123000000"];
    expect(texts.map((text) => parseTime(text))).toEqual(texts.map(() => 1767225600123));
    expect(parseTime(1767225600)).toBe(parseTime(1767225600000));
    expect(parseTime(5, { ...UTC, timeUnit: "ms" })).toBe(5);
  });

  test("that could be a packed date is asked about, unless its column or the model says", () => {
    const [packed] = columns([20260304], [20260305]);
    expect(packed.timeProblem(0, UTC)).toMatch(/could be a date or an epoch time/);
    expect(packed.times({ ...UTC, dateOrder: "ymd" })[0]).toBe(Date.UTC(2026, 2, 4));
    expect(columns([20260304], [20260399])[0].times(UTC)[0]).toBe(20260304000);
  });
});

test("a date and a time of day are put together, whatever filler either has", () => {
  const [date, clock] = columns(
    ["2011-07-01 00:00:00", "17:00:00"],
    ["Friday, July 01, 2011", "5:00:00 PM"],
    [20110701, "1899-12-30 17:00"],
    ["2011-07-01", "later"],
  );
  const expected = Date.UTC(2011, 6, 1, 15);
  const berlin = { timeZone: "Europe/Berlin" };
  expect([...date.times(berlin, clock)]).toEqual([expected, expected, expected, Number.NaN]);
  expect(date.timeProblem(3, berlin, clock)).toMatch(/"later", which is not a time of day/);
});

test("a two-digit year that could come first is asked about", () => {
  expect(columns(["25/03/26"])[0].timeProblem(0, UTC)).toMatch(/25 March 2026 or 2025 March 26.* dmy or ymd/);
});

describe("when dates are year first", () => {
  const yearFirst: TimeFormat = { ...UTC, dateOrder: "ymd" };

  test.each([
    ["26-Mar-04", "2026-03-04"],
    ["26MAR04", "2026-03-04"],
    ["99/Mar/4 3:30 PM", "1999-03-04T15:30Z"],
    ["26 März 04", "2026-03-04"],
    ["04-Mar-2026", "2026-03-04"],
    ["March 14, 26", "2026-03-14"],
    ["14th March 26", "2026-03-14"],
    ["Sat, 14 Mar 26 15:30 GMT", "2026-03-14T15:30Z"],
  ])("%s is %s", (text, iso) => expect(parseTime(text, yearFirst)).toBe(Date.parse(iso)));

  test.each(["4-Mar-26", "26-Mar-99"])("%s, which can only be day first, is refused", (text) => {
    const [column] = columns([text]);
    expect(column.times(yearFirst)[0]).toBeNaN();
    expect(column.timeProblem(0, yearFirst)).toContain("dates are year first");
  });
});

test("a wall time that is skipped moves forward, and one that is repeated is the earlier", () => {
  const zone = zoneNamed("America/New_York");
  expect(zone.toUtc(Date.UTC(2026, 2, 8, 2, 30))).toBe(Date.UTC(2026, 2, 8, 7, 30));
  expect(zone.toUtc(Date.UTC(2026, 10, 1, 1, 30))).toBe(Date.UTC(2026, 10, 1, 5, 30));
  expect([-1, 0].map((ms) => zone.offsetMs(Date.UTC(2026, 2, 8, 7) + ms) / 3_600_000)).toEqual([-5, -4]);
});

test("a date packed to the minute is asked about, not read as a time in 1976", () => {
  const [column] = columns(["202603041530"]);
  expect(column.times(UTC)[0]).toBeNaN();
  expect(column.timeProblem(0, UTC)).toContain("a date or an epoch time");
  expect(column.times({ ...UTC, dateOrder: "ymd" })[0]).toBe(Date.UTC(2026, 2, 4, 15, 30));
});
