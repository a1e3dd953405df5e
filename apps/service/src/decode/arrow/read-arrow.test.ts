import { BatchMapper, readBatch } from "@ebbline/engine/shard";
import * as arrow from "apache-arrow";
import fc from "fast-check";
import { expect, test } from "vitest";
import { eventsOf, modelWith, read } from "../decode.fixture.ts";
import { decodeBody } from "../decode-body.ts";
import { tableOfSource } from "../read-rows.ts";

const TIME_MS = Date.UTC(2026, 0, 1, 0, 0, 0, 123);
const vector = arrow.vectorFromArray;
const timestamps = (type: arrow.DataType, ...counts: bigint[]) =>
  arrow.makeVector(arrow.makeData({ type: type as arrow.Timestamp, data: BigInt64Array.from(counts) }));

function stream(columns: Record<string, arrow.Vector>, batches = 1): Uint8Array {
  const table = new arrow.Table({
    entity: vector(["é"], new arrow.Utf8()),
    time: vector([TIME_MS]),
    hours: vector([1.5]),
    ...columns,
  });
  return arrow.tableToIPC(table.concat(...Array(batches - 1).fill(table)), "stream");
}

function post(body: Uint8Array, input = {}) {
  const host = { nowMs: Date.UTC(2027, 0), keepSource: true };
  return decodeBody(body, "application/vnd.apache.arrow.stream", undefined, new BatchMapper(modelWith(input)), host);
}

test.each<[string, Record<string, arrow.Vector>, object]>([
  ["text and doubles", {}, {}],
  ["a dictionary", { entity: vector(["é"]) }, {}],
  ["large text", { entity: vector(["é"], new arrow.LargeUtf8()) }, {}],
  ["a list of entities", { entity: vector([["é"]], new arrow.List(new arrow.Field("item", new arrow.Utf8()))) }, {}],
  ["19-digit ids", { entity: vector([9007199254740993123n]) }, { entity: "9007199254740993123" }],
  ["negative 64-bit integers", { hours: vector([-3n]) }, { weight: -3 }],
  ["half floats", { hours: vector([1.5], new arrow.Float16()) }, {}],
  ["ISO text", { time: vector([new Date(TIME_MS).toISOString()], new arrow.Utf8()) }, {}],
  ["milliseconds", { time: timestamps(new arrow.TimestampMillisecond("UTC"), BigInt(TIME_MS)) }, {}],
  ["nanoseconds", { time: timestamps(new arrow.TimestampNanosecond(), BigInt(TIME_MS) * 1000000n + 999999n) }, {}],
  ["dates", { time: vector([new Date(TIME_MS - 123)], new arrow.DateDay()) }, { timeMs: TIME_MS - 123 }],
])("a stream that apache-arrow wrote with %s is read, and stored", async (_name, columns, differences) => {
  const expected = Array(3).fill({ entity: "é", timeMs: TIME_MS, weight: 1.5, ...differences });
  const mapped = await post(stream(columns, 3));
  expect(eventsOf([mapped])).toEqual(expected);
  const stored = await tableOfSource(readBatch(mapped.batch).sources[0]);
  const rewritten = await tableOfSource(stored.rewritten((row) => row));
  expect(eventsOf([new BatchMapper(modelWith()).map(rewritten)])).toEqual(expected);
});

test("a timestamp with no zone is in the model's", async () => {
  const body = stream({ time: timestamps(new arrow.TimestampMillisecond(), BigInt(TIME_MS)) });
  expect(eventsOf([await post(body, { timeZone: "Europe/Berlin" })])[0].timeMs).toBe(TIME_MS - 3_600_000);
});

test("a null entity is skipped, and a weight that is not finite is refused with its row", async () => {
  const columns = { entity: vector([null, " ", "a"], new arrow.Utf8()), time: vector([1, 2, 3]) };
  expect(await post(stream({ ...columns, hours: vector([1, 1, 1]) }))).toMatchObject({ events: 1, skipped: 2 });
  await expect(post(stream({ ...columns, hours: vector([1, 1, Infinity]) }))).rejects.toMatchObject({
    details: { row: 3, field: "hours" },
  });
});

test("a stream saved as a file is read", async () => {
  expect((await read(stream({}), { name: "events.arrows" })).events).toHaveLength(1);
});

test("a damaged stream is read or refused, and never crashes", async () => {
  const tags = vector([["a", "b"]], new arrow.List(new arrow.Field("item", new arrow.Utf8())));
  const time = timestamps(new arrow.TimestampMicrosecond("UTC"), BigInt(TIME_MS) * 1000n);
  const clean = stream({ type: vector(["x"]), tags, time, user: vector([{ id: 1 }]) }, 2);
  const edits = fc.array(fc.tuple(fc.nat(clean.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const body = clean.slice();
      for (const [at, byte] of changes) body[at] = byte;
      await post(body, { show: ["tags", "user.id", "time"], drop: ["none"] }).catch((error) => {
        if (error.name !== "InputError") throw error;
        refused++;
      });
    }),
    { numRuns: 1000 },
  );
  expect(refused).toBeGreaterThan(100);
});
