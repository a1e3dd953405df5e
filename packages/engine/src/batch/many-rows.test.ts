import fc from "fast-check";
import { expect, test } from "vitest";
import { tableOfRows, withScratch } from "../table/index.ts";
import { BatchMapper } from "./batch-mapper.ts";
import { hashOfEntity, slotOfEntity } from "./hash.ts";
import { readBatch } from "./read-batch.ts";
import { eventsOf, modelOf, TextTable } from "./tables.fixture.ts";

const mapper = new BatchMapper(
  modelOf(
    { attrs: ["tier"], fields: { points: "tier == 'gold' ? 8 : tier == 'golden-ticket' ? 5 : 1" } },
    {
      scores: { heat: { halfLife: "1h", weight: "points + hours / 3" } },
      flags: { long: { within: "1h", where: "hours >= 3" } },
    },
  ),
);

const event = fc.record(
  {
    entity: fc.string({ unit: fc.constantFrom(..."ab7-~é語😀\x7f"), minLength: 1, maxLength: 20, size: "max" }),
    time: fc.oneof(fc.integer({ min: 1e9, max: 2e9 }), fc.integer({ min: 1e12, max: 2e12 })),
    hours: fc.integer({ min: -60, max: 60 }).map((tenths) => tenths / 10),
    tier: fc.constantFrom(null, "a", "b", "gold", "golf", "golden-ticket", "golden-tickey", "goldem-ticket"),
  },
  { noNullPrototype: true },
);

test("many rows, which are read by words and whole columns, make what each makes alone", () => {
  fc.assert(
    fc.property(fc.array(event, { minLength: 32, maxLength: 80 }), (rows) => {
      const alone = rows.flatMap((row) => eventsOf(mapper.map(tableOfRows([row], "bySize")).batch));
      alone.sort((a, b) => slotOfEntity(a.entity) - slotOfEntity(b.entity));
      const { batch, latestMs } = withScratch(() => mapper.map(new TextTable(rows)));
      expect(eventsOf(batch)).toEqual(alone);
      expect([...readBatch(batch).hashes]).toEqual(alone.map(({ entity }) => hashOfEntity(entity)));
      expect(latestMs).toBe(Math.max(...alone.map(({ timeMs }) => timeMs)));
    }),
    { numRuns: 40 },
  );
});

test("an id that is too long is found among many", () => {
  const rows = Array.from({ length: 50 }, (_, row) => ({
    entity: "a".repeat(row === 40 ? 1025 : 1024),
    time: 5,
    hours: 1,
  }));
  expect(() => mapper.map(new TextTable(rows))).toThrow("a.csv:42");
});
