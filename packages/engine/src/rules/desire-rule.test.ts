import { Desires } from "@ebbline/scheduler";
import { expect, test } from "vitest";
import { BatchMapper } from "../batch/batch-mapper.ts";
import { slotRange } from "../batch/hash.ts";
import { readBatch } from "../batch/read-batch.ts";
import { Shard } from "../commands/shard.ts";
import { DAY, HOUR, MINUTE, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { completed } from "../generators.ts";
import { parseModel } from "../model/parse-model.ts";
import { tableOfRows } from "../table/object-table.ts";
import { Transitions } from "../transitions/transitions.ts";

const law = { rise: { window: "24h" }, threshold: [0.55, 0.85], every: "30m", cooldown: "60m" };
const eager = { rise: { halfLife: "1m" }, threshold: [0.5, 0.5], every: "10m", cooldown: 0, maxUnanswered: "none" };
const nights = { quiet: { from: "22:00", to: "06:00" }, timeZone: { attr: "zone", default: "America/New_York" } };

const modelWith = (change = {}, input = {}) => ({
  input: { attrs: ["zone"], show: ["topic"], ...input },
  desires: {
    write: { ...law, bumps: [{ where: 'type == "loop"', weight: 0.3 }], resetOn: 'type == "message"', ...change },
  },
});
const people = (count, row = {}) =>
  Array.from({ length: count }, (_, n) => ({ entity: `p${n}`, type: "message", ...row }));
const timesOf = (firings) => firings.map(({ time }) => Date.parse(time));
const sorted = (firings) => firings.toSorted((a, b) => `${a.time}${a.entity}`.localeCompare(`${b.time}${b.entity}`));

function started(change, rows = people(1), atMs = T0, options = {}) {
  const engine = createEngine(modelWith(change), options);
  engine.add(rows, atMs);
  return engine;
}

test("10,000 entities fire when the scheduler's own desires do, whose waits are checked against a simulation", () => {
  const rows = people(10_000);
  const alone = new Desires({ ...law, name: "write", seed: 5, maxUnanswered: 1 });
  for (const { entity } of rows) alone.add(entity, T0);
  const firings = started({ maxUnanswered: 1 }, rows, T0, { seed: 5 }).advance(T0 + 9 * DAY);
  expect(firings).toHaveLength(rows.length);
  expect(timesOf(firings)).toEqual(alone.advance(T0 + 9 * DAY).map(({ timeMs }) => timeMs));
});

test("firings depend on the seed, and not on shards, replay, reads, or a restart that spans no firing", () => {
  const model = modelWith({ ...nights, maxPerDay: 1 });
  const rows = Array.from({ length: 96 }, (_, hour) => ({
    entity: `p${(hour * hour) % 13}`,
    time: T0 + hour * HOUR,
    type: hour % 3 === 0 ? "loop" : "message",
    zone: hour % 5 === 0 ? "Asia/Tokyo" : undefined,
  }));
  const endMs = T0 + 96 * HOUR;
  const replayed = (shardCount, seed) => {
    const checked = parseModel(model);
    const batch = readBatch(new BatchMapper(checked).map(tableOfRows(rows.toReversed()), {}).batch);
    const parts = Array.from({ length: shardCount }, (_, owner) => {
      const shard = new Shard(checked, { seed, slots: slotRange(owner, shardCount) });
      return completed(shard.replay([batch], endMs, true)).transitions ?? [];
    });
    const all = new Transitions(Transitions.merge(parts.flat()));
    return sorted(Array.from({ length: all.length }, (_, position) => all.at(position)));
  };
  const expected = replayed(1, 0);
  expect(expected.length).toBeGreaterThan(10);
  expect(replayed(3, 0)).toEqual(expected);
  expect(timesOf(replayed(1, 1))).not.toEqual(timesOf(expected));

  let engine = createEngine(model);
  const firings = [];
  for (const row of rows) {
    firings.push(...engine.add(row, row.time));
    engine.entity(row.entity, { at: row.time + 9 * DAY });
    if (row.time % (8 * HOUR) === 0) engine = createEngine(model, { snapshot: engine.snapshot() });
    const spansFiring = timesOf(expected).some((ms) => ms >= row.time && ms < row.time + HOUR);
    firings.push(...(spansFiring ? engine.advance(row.time + HOUR) : engine.resume(row.time + HOUR)));
  }
  expect(sorted(firings)).toEqual(expected);
});

test("a firing comes when it was foretold, with the bumps since the last reset", () => {
  const engine = started({}, people(1, { type: "loop", topic: "forgotten" }));
  engine.add(people(1), T0 + 1);
  engine.add(people(1, { type: "loop", topic: "interview" }), T0 + 1);
  const { value, next } = engine.entity("p0").desires.write;
  const [first, second] = createEngine(modelWith(), { snapshot: engine.snapshot() }).advance(T0 + 9 * DAY);
  expect(value).toBe(0.3);
  expect(first).toMatchObject({ kind: "fired", name: "write", time: next });
  expect(first.value).toBeGreaterThanOrEqual(first.threshold);
  expect(first.bumps).toEqual([
    { time: "2027-01-01T00:00:00.001Z", weight: 0.3, type: "loop", fields: { topic: "interview" } },
  ]);
  expect(second.bumps).toEqual([]);
});

test("a flood of bumps keeps only the latest", () => {
  const loops = Array.from({ length: 500 }, (_, topic) => ({ entity: "p0", type: "loop", topic }));
  const [{ bumps }] = started({}, loops).advance(T0 + HOUR);
  expect([bumps.length, bumps.at(-1).fields.topic]).toEqual([16, 499]);
});

test("someone who never answers gets three firings, sleeps, and is forgotten in the end", () => {
  const engine = started();
  expect(engine.advance(T0 + 5 * DAY)).toHaveLength(3);
  engine.setAttrs("p0", { mood: "away" }, T0 + 5 * DAY, { for: "1h" });
  expect(engine.entity("p0").desires.write).toMatchObject({ next: null, unanswered: 3 });
  expect(engine.advance(T0 + 365 * DAY)).toEqual([]);
  expect(engine.entity("p0")).toBeUndefined();
});

test.each([
  ["2026-03-08T05:30Z", "2026-03-08T10:00Z"],
  ["2026-11-01T10:30Z", "2026-11-01T11:00Z"],
])("due at %s in quiet hours, it waits for %s, in an unknown zone too", (due, morning) => {
  const rows = people(50).map((row, n) => ({ ...row, zone: [undefined, "Mars/Olympus", 7][n % 3] }));
  const engine = started({ ...eager, ...nights }, rows, Date.parse(due));
  expect(engine.advance(Date.parse(morning))).toEqual([]);
  expect(new Set(engine.advance(Date.parse(morning) + HOUR).map(({ entity }) => entity)).size).toBe(50);
});

test("a zone that is set for a time gives way to the usual one when it ends", () => {
  // T0 is 09:00 in Tokyo and 19:00 in New York, whose night is from 03:00 to 11:00 UTC.
  const engine = started({ ...eager, ...nights, cooldown: "4h" });
  engine.setAttrs("p0", { zone: "Asia/Tokyo" }, T0, { for: "6h" });
  const early = engine.advance(T0 + 5 * HOUR);
  const { next } = engine.entity("p0").desires.write;
  const all = [...early, ...engine.advance(T0 + 12 * HOUR)];
  expect(timesOf(all).map((ms) => Math.floor((ms - T0) / HOUR))).toEqual([0, 4, 11]);
  expect(all[2].time).toBe(next);
});

test("with one cycle a day and quiet hours, each of 1,000 entities fires", () => {
  const engine = started({ ...nights, every: "24h", maxUnanswered: 1 }, people(1000));
  expect(engine.advance(T0 + 3 * DAY)).toHaveLength(1000);
});

test.each([{ cooldown: "24h" }, { maxPerDay: 1 }])("a restart and a reply do not lift %j", (limit) => {
  const engine = started({ ...eager, ...limit });
  expect(engine.advance(T0 + HOUR)).toHaveLength(1);
  const restarted = createEngine(modelWith({ ...eager, ...limit }), { snapshot: engine.snapshot() });
  restarted.resume(T0 + 2 * HOUR);
  restarted.add(people(1), T0 + 2 * HOUR);
  expect(restarted.advance(T0 + DAY)).toEqual([]);
  expect(restarted.advance(T0 + DAY + HOUR)).toHaveLength(1);
});

test("after a month's downtime each fires once, at its first cycle", () => {
  const engine = started({}, people(100));
  expect(engine.resume(T0 + 30 * DAY)).toEqual([]);
  expect(engine.advance(T0 + 30 * DAY + 30 * MINUTE)).toHaveLength(100);
  expect(engine.advance(T0 + 30 * DAY + 8 * HOUR)).toEqual([]);
});

test("importing last month's messages fires nothing, and leaves a running desire alone", () => {
  const [plain, imported] = [started(), started()];
  imported.add(people(20, { time: T0 - 30 * DAY, type: "loop" }), T0 + HOUR);
  expect(imported.advance(T0 + 60 * DAY)).toEqual(plain.advance(T0 + 60 * DAY));
});

test("an event under an hour late counts from its own time, and fires nothing in the past", () => {
  const engine = started(eager, people(20, { time: T0 - 50 * MINUTE }));
  expect(engine.entity("p0").desires.write.value).toBeCloseTo(1, 9);
  expect(Math.min(...timesOf(engine.advance(T0 + HOUR)))).toBeGreaterThanOrEqual(T0);
});

test("a snooze holds it back, and it fires at the first cycle after", () => {
  const engine = started({ while: { not: { is: "snoozed" } } });
  engine.setAttrs("p0", { snoozed: true }, T0, { for: "7d" });
  const { next } = engine.entity("p0").desires.write;
  expect(engine.advance(T0 + 7 * DAY)).toEqual([]);
  expect(engine.advance(T0 + 7 * DAY + 31 * MINUTE).map(({ time }) => time)).toEqual([next]);
});

test("while its condition cannot begin to hold it has no timer, until a change allows it", () => {
  const engine = started({ while: { is: "subscribed" } });
  engine.setAttrs("p0", { subscribed: false }, T0);
  expect(engine.advance(T0 + 100 * DAY)).toEqual([]);
  expect([engine.nextDueMs(), engine.entity("p0").desires.write.next]).toEqual([Infinity, null]);
  engine.setAttrs("p0", { subscribed: true }, T0 + 100 * DAY);
  expect(engine.advance(T0 + 100 * DAY + HOUR)).toHaveLength(1);
});

test("it stops when a fading condition does", () => {
  const times = timesOf(started({ ...eager, while: { within: "1h" } }).advance(T0 + DAY));
  expect(Math.floor((times.at(-1) - T0) / (10 * MINUTE))).toBe(5);
});

test("a reset zeroes it, and a deleted entity never fires", () => {
  const engine = started({}, people(2));
  engine.reset("p0", T0 + 8 * HOUR, "write");
  engine.delete("p1", T0 + 8 * HOUR);
  expect(engine.entity("p0").desires.write.value).toBe(0);
  expect(engine.advance(T0 + 16 * HOUR)).toEqual([]);
  expect(engine.advance(T0 + 9 * DAY).map(({ entity }) => entity)).toEqual(["p0", "p0", "p0"]);
});

test("a repeat or a correction bumps nothing again", () => {
  const engine = createEngine(modelWith({}, { id: "id" }));
  for (const topic of ["a", "a", "b"]) engine.add(people(1, { id: "x", type: "loop", time: T0, topic }), T0);
  expect(engine.entity("p0").desires.write.value).toBe(0.3);
});
