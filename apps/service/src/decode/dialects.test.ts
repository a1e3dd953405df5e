import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { read, sorted, type TestEvent } from "./decode.fixture.ts";

const MONTHS = new Intl.DateTimeFormat("en-US", { month: "long", timeZone: "UTC" });

const TIME_FORMS: Record<string, (iso: string[], date: Date) => string> = {
  iso: (_, date) => date.toISOString(),
  seconds: (_, date) => `${date.getTime() / 1000}`,
  nanoseconds: (_, date) => `${date.getTime()}000000`,
  slashes: ([y, m, d, h, rest]) => `${y}/${m}/${d} ${h}:${rest}`,
  dayFirst: ([y, m, d, h, rest]) => `${d}.${m}.${y} ${h}:${rest}`,
  monthFirst: ([y, m, d, h, rest]) => `${+m}/${+d}/${y} ${+h % 12 || 12}:${rest} ${+h < 12 ? "AM" : "PM"}`,
  spelled: ([y, , d, h, rest], date) => `${MONTHS.format(date)} ${+d}, ${y} ${h}:${rest}`,
};

const NUMBER_FORMS = ["en-US", "de-DE", "fr-FR"].flatMap((locale) =>
  [true, false].map((useGrouping) => new Intl.NumberFormat(locale, { useGrouping })),
);

const entity = fc
  .string({ unit: fc.constantFrom(...'a07é中,;|\t" \n{'), minLength: 1, maxLength: 6 })
  .filter((id) => id === id.trim());

const event = fc.record({
  entity,
  // Days that could be months, so that it takes the one added event to settle the order.
  timeMs: fc.tuple(fc.nat(11), fc.nat(11), fc.nat(86_399)).map(([m, d, s]) => Date.UTC(2026, m, d + 1, 0, 0, s)),
  weight: fc.oneof(
    fc.nat(99_999),
    fc.integer({ min: -99_999, max: 99_999 }).map((count) => count / 1000),
  ),
});

const DECISIVE: TestEvent = { entity: "z", timeMs: Date.UTC(2026, 0, 25), weight: 0.5 };

const dialect = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  newline: fc.constantFrom("\n", "\r\n"),
  time: fc.constantFrom(...Object.keys(TIME_FORMS)),
  number: fc.nat(NUMBER_FORMS.length - 1),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  above: fc.constantFrom("", "\uFEFF", "Export, 2026\n\n"),
  padding: fc.constantFrom("", " "),
  quoteAll: fc.boolean(),
  capitals: fc.boolean(),
  emptyRows: fc.boolean(),
  gzip: fc.boolean(),
});

type Dialect = typeof dialect extends fc.Arbitrary<infer Value> ? Value : never;

function toCsv(events: TestEvent[], style: Dialect): string {
  const quote = (cell: string) =>
    style.quoteAll || /["\n]/.test(cell) || cell.includes(style.delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const line = (cells: string[]) =>
    style.order.map((at) => quote(cells[at])).join(style.delimiter + style.padding) + style.newline;
  const rows = events.map(({ entity, timeMs, weight }) => {
    const date = new Date(timeMs);
    const iso = /(\d+)-(\d+)-(\d+)T(\d+):([\d:]+)/.exec(date.toISOString())?.slice(1) ?? [];
    return line([entity, TIME_FORMS[style.time](iso, date), NUMBER_FORMS[style.number].format(weight), entity]);
  });
  const names = ["entity", "time", "hours", "note"].map((name) => (style.capitals ? name.toUpperCase() : name));
  return style.above + line(names) + rows.join(style.emptyRows ? style.newline : "");
}

const events = fc
  .tuple(fc.array(event, { maxLength: 12 }), fc.nat(12))
  .map(([all, at]) => all.toSpliced(at, 0, DECISIVE));
const pieceBytes = fc.integer({ min: 8, max: 400 });

test("random events in a random dialect are read back equal, wherever the file is cut", async () => {
  await fc.assert(
    fc.asyncProperty(events, dialect, pieceBytes, async (written, style, pieceBytes) => {
      const text = toCsv(written, style);
      const result = await read(style.gzip ? gzipSync(text) : text, { pieceBytes });
      expect(result.events).toEqual(sorted(written));
      expect(result.skipped).toBe(style.emptyRows ? written.length - 1 : 0);
    }),
    { numRuns: 200 },
  );
});

const asJson = fc.tuple(events, fc.nat(2), fc.boolean()).map(([written, indent, isList]) => {
  const rows = written.map(({ entity, timeMs, weight }) => ({
    entity,
    time: timeMs,
    hours: weight,
    more: [{ entity }],
  }));
  const text = isList
    ? JSON.stringify(rows, null, indent)
    : rows.map((row) => JSON.stringify(row, null, indent)).join("\n");
  return { written, text };
});

test("random events as JSON are read back equal, wherever the file is cut", async () => {
  await fc.assert(
    fc.asyncProperty(asJson, pieceBytes, async ({ written, text }, pieceBytes) => {
      expect((await read(text, { pieceBytes })).events).toEqual(sorted(written));
    }),
  );
});

test("a damaged file is read or refused, never a crash, and alike however it is cut", async () => {
  const text = fc.oneof(
    fc.tuple(events, dialect).map((both) => toCsv(...both)),
    asJson.map(({ text }) => text),
  );
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...Buffer.from('"\n\r,;\\{}[]0/\0\xff', "latin1"))),
    { minLength: 1, maxLength: 3 },
  );
  await fc.assert(
    fc.asyncProperty(text, edits, pieceBytes, fc.boolean(), async (clean, changes, pieceBytes, skipBadRows) => {
      const bytes = [...Buffer.from(clean)];
      for (const [at, removed, byte] of changes) bytes.splice(at % bytes.length, removed, byte);
      const outcome = (pieceBytes?: number) =>
        read(Uint8Array.from(bytes), { pieceBytes, skipBadRows }).then(
          ({ events, skipped, bad }) => ({ events, skipped, bad }),
          (error) => (error.name === "InputError" ? "refused" : Promise.reject(error)),
        );
      expect(await outcome(pieceBytes)).toEqual(await outcome());
    }),
    { numRuns: 300 },
  );
});
