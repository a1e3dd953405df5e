import { compareText, EVENT_LIMITS, jsonSection, Sections, Transitions } from "@ebbline/engine/shard";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeEntityCsv } from "../present/entity-csv.ts";
import { TextBuffer } from "../present/text-buffer.ts";
import { transitionPages } from "./listings.ts";
import { mergePages } from "./merge-pages.ts";

const text = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: "binary", minLength: 1 }));
const name = fc.oneof(text, fc.constantFrom("7", "2", "__proto__"));
const label = fc.record({ name, kind: fc.constantFrom("raised", "cleared", "fired") });
const extra = fc.record(
  { fields: fc.dictionary(name, fc.jsonValue({ maxDepth: 0 })), value: fc.double(), repeat: fc.nat() },
  { requiredKeys: [] },
);
const transition = fc.record({
  entity: text,
  timeMs: fc.oneof(fc.nat(2), fc.integer({ min: EVENT_LIMITS.earliestMs, max: EVENT_LIMITS.latestMs })),
  label: fc.nat(1),
  scores: fc.array(fc.oneof(fc.double(), fc.double({ min: 0.001, max: 100 })), { minLength: 3, maxLength: 3 }),
  extra: fc.option(extra, { nil: undefined, freq: 2 }),
});

function encoded(list, labels, scores) {
  let end = 0;
  return Sections.pack(1, [
    jsonSection({ labels, scores, extras: { ...list.map((each) => each.extra) } }),
    Float64Array.from(list, (each) => each.timeMs),
    Uint16Array.from(list, (each) => each.label),
    Float64Array.from(list.flatMap((each) => each.scores.slice(0, scores.length))),
    Uint32Array.from(list, (each) => {
      end += Buffer.byteLength(each.entity);
      return end;
    }),
    Buffer.from(list.map((each) => each.entity).join("")),
  ]);
}

async function written(shards: Uint8Array[]) {
  const fetchers = shards.map(transitionPages).map((pages) => async () => pages.next().value);
  let all = "";
  for await (const chunk of mergePages(fetchers)) all += Buffer.from(chunk).toString();
  return all;
}

function stringified(shards: Uint8Array[]) {
  const transitions = new Transitions(shards);
  return Array.from({ length: transitions.length }, (_, at) => transitions.at(at))
    .sort((a, b) => compareText(a.time + a.entity, b.time + b.entity))
    .map((each) => `${JSON.stringify(each)}\n`)
    .join("");
}

test("the file is what JSON.stringify makes of each transition, in order of time and entity", async () => {
  const lists = fc.array(fc.array(transition, { maxLength: 30, size: "max" }), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      lists,
      fc.tuple(label, label),
      fc.uniqueArray(name, { maxLength: 3 }),
      async (all, labels, scores) => {
        const shards = all.map((list) => encoded(list, labels, scores));
        expect(await written(shards)).toBe(stringified(shards));
      },
    ),
  );
});

test("no page is overwritten before it is merged", async () => {
  const shards = [30_000, 5000].map((length, shard) => {
    const list = Array.from({ length }, (_, at) => ({
      entity: `${shard}-${at}`,
      timeMs: (at * 7919) % 9000,
      label: 0,
      scores: [at],
    }));
    return encoded(list, [{ name: "f", kind: "raised" }], ["s"]);
  });
  expect((await written(shards)) === stringified(shards)).toBe(true);
});

test("an entity's line is what Papa makes of its cells", () => {
  const model = { scores: [{ name: "s" }], flags: [{ name: "f" }], desires: [{ name: "d" }] };
  const instant = fc.option(fc.constant("2027-01-01T00:00:00.000Z"));
  fc.assert(
    fc.property(fc.tuple(text, fc.double(), fc.boolean(), instant, instant, fc.double(), instant), (cells) => {
      const [entity, s, raised, since, until, value, next] = cells;
      const out = new TextBuffer();
      writeEntityCsv(out, model, {
        entity,
        scores: { s },
        flags: { f: { raised, since, until } },
        desires: { d: { value, next } },
      });
      expect(Buffer.from(out.take()).toString()).toBe(`${Papa.unparse([cells], { escapeFormulae: /^[=+\-@\t\r]/ })}\n`);
    }),
    { numRuns: 1000 },
  );
});
