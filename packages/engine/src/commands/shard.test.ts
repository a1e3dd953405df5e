import { naiveHolds, naiveScore, naiveTransitions } from "@ebbline/testkit/naive-rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { parseModel } from "../model/parse-model.ts";
import { conditions, events, flags, instantsOf, modelOf, SCORES } from "../rules/generated.fixture.ts";
import { BatchMapper, completed, queries, readBatch, Shard, slotRange, Transitions, tableOfRows } from "../shard.ts";

const END = T0 + 150;
const streams = fc.array(events, { minLength: 1, maxLength: 24, size: "max" });
const flagLists = fc.array(flags, { minLength: 1, maxLength: 2 });
const batchOf = (model, rows, nowMs) => new BatchMapper(model).map(tableOfRows(rows), { nowMs }).batch;
const shardsOf = (model, count) =>
  Array.from({ length: count }, (_, at) => new Shard(model, { slots: slotRange(at, count) }));

function listed(parts) {
  const transitions = new Transitions(parts.filter(Boolean));
  return Array.from({ length: transitions.length }, (_, position) => transitions.at(position));
}

function expectOracle(transitions, flagList, stream) {
  for (const entity of new Set(stream.map((event) => event.entity))) {
    const own = stream.filter((event) => event.entity === entity);
    flagList.forEach((flag, index) => {
      const made = transitions.filter((each) => each.entity === entity && each.name === `f${index}`);
      expect(made.map(({ kind, time }) => [kind, Date.parse(time)])).toEqual(naiveTransitions(flag, SCORES, own, END));
    });
  }
}

test("live flags change at the very millisecond that a naive scan finds", () => {
  fc.assert(
    fc.property(flagLists, streams, (flagList, stream) => {
      const engine = createEngine(modelOf(flagList));
      const made = instantsOf(stream).flatMap((rows) => engine.add(rows, rows[0].time));
      expectOracle([...made, ...engine.advance(END + 1)], flagList, stream);
    }),
    { numRuns: 200 },
  );
});

test("a replay of unsorted batches on any number of shards gives the same", () => {
  fc.assert(
    fc.property(flagLists, streams, fc.integer({ min: 1, max: 3 }), (flagList, stream, count) => {
      const model = parseModel(modelOf(flagList));
      const batches = [stream.slice(0, 9), stream.slice(9)].map((rows) => readBatch(batchOf(model, rows)));
      const parts = shardsOf(model, count).map((shard) => completed(shard.replay(batches, END + 1, true)).transitions);
      expectOracle(listed(parts), flagList, stream);
    }),
    { numRuns: 150 },
  );
});

test("however late events come, scores and conditions end as if they had come in order", () => {
  const withoutMemory = conditions.filter((condition) => !/"clearBelow":\d/.test(JSON.stringify(condition)));
  const delays = fc.array(fc.nat(30), { minLength: 24, maxLength: 24 });
  fc.assert(
    fc.property(withoutMemory, streams, delays, (condition, stream, delayOf) => {
      const engine = createEngine(modelOf([condition]));
      const arrivals = stream.map((row, at) => ({ row, atMs: row.time + delayOf[at] })).sort((a, b) => a.atMs - b.atMs);
      const made = arrivals.flatMap(({ row, atMs }) => engine.add(row, atMs));
      // An event of no weight has every entity judged at the end, when a raise that only time brings is still due.
      const lastMs = arrivals.at(-1).atMs;
      for (const entity of new Set(stream.map((event) => event.entity))) {
        const own = [...arrivals.map(({ row }) => row), { entity, time: lastMs, weight: 0, major: false }].filter(
          (row) => row.entity === entity,
        );
        made.push(...engine.add(own.at(-1), lastMs));
        const state = engine.entity(entity);
        for (const name of ["fast", "slow"])
          expect(state.scores[name]).toBeCloseTo(naiveScore(SCORES[name], own, lastMs), 10);
        expect(state.flags.f0.raised).toBe(naiveHolds(condition, SCORES, own, lastMs));
        const story = made.filter((each) => each.entity === entity);
        expect(story.map(({ kind }) => kind)).toEqual(story.map((_, at) => (at % 2 ? "cleared" : "raised")));
        expect(story.map(({ time }) => time)).toEqual(story.map(({ time }) => time).sort());
      }
    }),
    { numRuns: 200 },
  );
});

test("no answer depends on ticks, reads, snapshots or the number of shards", () => {
  const step = fc.record({
    rows: fc.array(events, { maxLength: 4 }),
    gapMs: fc.nat(20),
    shards: fc.integer({ min: 1, max: 3 }),
  });
  fc.assert(
    fc.property(flagLists, fc.array(step, { maxLength: 6, size: "max" }), (flagList, steps) => {
      const model = parseModel(modelOf(flagList));
      const plain = [new Shard(model)];
      let busy = [new Shard(model)];
      const made = new Map();
      const apply = (key, shards, command, sequence) => {
        const parts = shards.map((shard) => completed(shard.apply(command, sequence)).transitions);
        made.set(key, [...(made.get(key) ?? []), ...listed(parts).map(({ id, ...rest }) => JSON.stringify(rest))]);
      };
      const ask = (shards, name, args, nowMs) =>
        queries[name].merge(
          shards.map((shard) => queries[name].partial(shard, args, nowMs)),
          args,
        );
      let atMs = T0 + 40;
      steps.forEach(({ rows, gapMs, shards }, index) => {
        atMs += gapMs;
        apply("busy", busy, { kind: "tick", atMs }, 2 * index + 1);
        for (const [name, args] of [
          ["entities", { entities: ["a", "b", "c"] }],
          ["flag", { name: "f0" }],
          ["top", {}],
        ]) {
          expect(ask(busy, name, args, atMs)).toEqual(ask(plain, name, args, atMs));
        }
        const restored = shardsOf(model, shards);
        const ownerOf = (all, slot) => all.find(({ slots }) => slot < slots.to);
        for (const shard of restored) shard.restoreShared(busy[0].snapshotShared());
        for (const { ids, index: slot } of busy.flatMap((shard) => shard.population.slots)) {
          if (ids.rowCount > 0) ownerOf(restored, slot).restoreSlot(ownerOf(busy, slot).snapshotSlot(slot));
        }
        busy = restored;
        const command = { kind: "events", batch: batchOf(model, rows, atMs), atMs };
        apply("plain", plain, command, 2 * index + 2);
        apply("busy", busy, command, 2 * index + 2);
      });
      expect(made.get("busy")?.sort()).toEqual(made.get("plain")?.sort());
    }),
    { numRuns: 100 },
  );
});
