import fc from "fast-check";
import { expect, test } from "vitest";
import { tableOfRows } from "../table/index.ts";
import { BatchMapper } from "./batch-mapper.ts";
import { concatBatches } from "./concat-batches.ts";
import { SLOT_COUNT, slotOfEntity } from "./hash.ts";
import { readBatch } from "./read-batch.ts";
import { remapBatch } from "./remap-batch.ts";
import { eventsOf, modelOf, openRecords, TextTable } from "./tables.fixture.ts";

const shared = { timeUnit: "ms", features: ["food"] };
const mapper = new BatchMapper(
  modelOf(
    [
      { ...shared, entity: "card", kind: "card", where: "status != 'test'", attrs: ["tier"], id: "n" },
      { ...shared, entity: "shops", fields: { shops: "split(shop, ';')" }, type: "status", show: ["tier"] },
      { ...shared, entity: "card", kind: "card", where: "amount > 5", type: { value: "large" } },
    ],
    {
      scores: { spent: { halfLife: "1h", weight: "1 + amount / 2", where: "type != 'void'" } },
      flags: { big: { within: "1h", where: "amount >= 3" }, varied: { within: "1h", distinct: "food", count: 2 } },
      outcomes: { pain: { causes: { "*": { kernel: "uniform", within: "1h" } } } },
    },
  ),
);

const maybe = <Item>(...items: Item[]) => fc.constantFrom<Item | null>(...items, null);
const payment = fc.record(
  {
    card: fc.oneof(maybe("7", "007", "é"), fc.nat(500).map(String)),
    shop: maybe("a", "a;b", "b;c;b"),
    time: fc.nat(1e12),
    amount: fc.oneof(
      { arbitrary: fc.integer({ min: -9, max: 9 }), weight: 12 },
      { arbitrary: maybe("n/a"), weight: 1 },
    ),
    status: maybe("ok", "test", "void"),
    tier: maybe<string | number>("gold", 2),
    food: maybe("milk", "soy"),
    n: maybe("1", "é2"),
  },
  { noNullPrototype: true },
);
type Payment = typeof payment extends fc.Arbitrary<infer Row> ? Row : never;
const payments = fc.array(payment, { maxLength: 40, size: "max" });

/** What one row makes, worked out by hand. */
function naiveEvents({ card, shop, time, amount, status, tier, food, n }: Payment) {
  const made: { entity: string; type: string; attr?: unknown; shown?: object; id?: string | null }[] = [];
  if (card && status !== "test") made.push({ entity: `card:${card}`, type: "event", attr: tier ?? undefined, id: n });
  for (const entity of new Set(shop?.split(";")))
    made.push({ entity, type: status ?? "event", shown: tier ? { tier } : undefined });
  if (card && Number(amount) > 5) made.push({ entity: `card:${card}`, type: "large" });
  if (amount === "n/a" && (card || shop)) return "bad";
  if (amount === null && made.some(({ type }) => type !== "void")) return "bad";
  return made.map(({ entity, type, attr, shown, id }) => ({
    entity,
    timeMs: time,
    numbers: [type === "void" ? 0 : 1 + Number(amount) / 2, food ? expect.toSatisfy(Number.isInteger) : Number.NaN, 1],
    tests: [Number(Number(amount) >= 3)],
    type,
    features: food ? [`food:${food}`] : [],
    attrs: [attr],
    shown,
    id: id ?? "",
  }));
}

test("a batch holds what each row makes, in order of slot and then of arrival, from text as from typed rows", () => {
  fc.assert(
    fc.property(payments, (rows) => {
      const made = rows.map(naiveEvents);
      const expected = made.flatMap((events) => (events === "bad" ? [] : events));
      expected.sort((a, b) => slotOfEntity(a.entity) - slotOfEntity(b.entity));
      const [typed, text] = [tableOfRows(rows), new TextTable(rows)].map((table) =>
        mapper.map(table, { skipBadRows: true }),
      );

      expect(eventsOf(typed.batch).map(({ digest: _, ...event }) => event)).toEqual(expected);
      expect(eventsOf(text.batch)).toEqual(eventsOf(typed.batch));
      for (const { events, skipped, bad, latestMs } of [typed, text]) {
        expect([events, latestMs]).toEqual([expected.length, Math.max(...expected.map(({ timeMs }) => timeMs))]);
        expect(skipped).toBe(made.filter((list) => list.length === 0).length);
        expect(bad.count).toBe(made.filter((list) => list === "bad").length);
      }
      if (made.includes("bad")) expect(() => mapper.map(tableOfRows(rows))).toThrow(`row ${made.indexOf("bad") + 1}:`);

      const batch = readBatch(typed.batch);
      const slots = expected.map(({ entity }) => slotOfEntity(entity));
      for (const slot of [0, ...slots, SLOT_COUNT]) {
        expect(batch.slotStart(slot)).toBe(slots.filter((other) => other < slot).length);
      }
    }),
    { numRuns: 150 },
  );
});

test("pieces joined are the whole, know each event's row, and map again to the same events", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(payments, { maxLength: 3 }), async (pieces) => {
      const options = { skipBadRows: true, keepSource: true };
      const whole = eventsOf(mapper.map(tableOfRows(pieces.flat()), options).batch);
      const joined = concatBatches(pieces.map((rows) => mapper.map(new TextTable(rows), options).batch));
      expect(eventsOf(joined)).toEqual(whole);
      expect(eventsOf(await remapBatch(joined, mapper, openRecords))).toEqual(whole);

      const batch = readBatch(joined);
      const times = whole.map((_event, event) => {
        const origin = batch.origin(event);
        return origin && pieces[batch.sources.indexOf(origin.source)][origin.row].time;
      });
      expect(times).toEqual([...batch.times]);
    }),
    { numRuns: 60 },
  );
});
