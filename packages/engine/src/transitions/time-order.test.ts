import fc from "fast-check";
import { expect, test } from "vitest";
import { compareText } from "../compare-text.ts";
import { Sections } from "../sections/sections.ts";
import { entityAt, pagesInTimeOrder, sectionsOfRun, TRANSITIONS_VERSION } from "./run.ts";
import { compareStamps } from "./time-order.ts";
import { Transitions } from "./transitions.ts";

const encoder = new TextEncoder();
const entity = fc.string({
  unit: fc.constantFrom("a", "b", "\0", "long-prefix-", "é", "\uffee", "\ue000", "😀"),
  maxLength: 4,
});
const timeMs = fc.oneof(fc.nat(2), fc.nat(300), fc.integer({ min: -6e13, max: 2e14 }));
const stamps = fc.array(fc.record({ entity, timeMs }), { maxLength: 400, size: "max" });
const byStamp = (a, b) => Math.sign(a.timeMs - b.timeMs) || compareText(a.entity, b.entity);
const numbered = (list) => list.map((stamp, index) => ({ ...stamp, index }));

/** Each transition's score, label and extra tell where it stood. */
function runOf(list) {
  let end = 0;
  return {
    legend: { labels: [], scores: ["index"], extras: { ...list.map(({ index }) => ({ value: index })) } },
    times: Float64Array.from(list, (each) => each.timeMs),
    labels: Uint16Array.from(list, (each) => each.index),
    scores: Float64Array.from(list, (each) => each.index),
    entityEnds: Uint32Array.from(list, (each) => {
      end += encoder.encode(each.entity).length;
      return end;
    }),
    entityBytes: encoder.encode(list.map((each) => each.entity).join("")),
  };
}

test("transitions come by time, then by entity, then as they happened, however many runs hold them", () => {
  fc.assert(
    fc.property(stamps.map(numbered), fc.nat(400), (list, cut) => {
      const parts = [list.slice(0, cut), list.slice(cut)].filter((part) => part.length > 0);
      const bytes = parts.map((part) => Sections.pack(TRANSITIONS_VERSION, sectionsOfRun(runOf(part))));
      expect([...new Transitions(bytes).inTimeOrder()]).toEqual(list.toSorted(byStamp).map(({ index }) => index));
    }),
  );
});

test("pages hold every column in that order, and none is empty or too long", () => {
  fc.assert(
    fc.property(stamps.map(numbered), fc.integer({ min: 1, max: 30 }), (list, maxLength) => {
      const pages = [...pagesInTimeOrder(runOf(list), maxLength)];
      expect(pages.filter(({ times }) => times.length === 0 || times.length > maxLength)).toEqual([]);
      const rows = pages.flatMap((page) =>
        Array.from(page.times, (time, at) =>
          [time, entityAt(page, at), page.labels[at], page.scores[at], page.legend.extras[at].value].join(),
        ),
      );
      expect(rows).toEqual(
        list.toSorted(byStamp).map(({ timeMs, entity, index }) => [timeMs, entity, index, index, index].join()),
      );
    }),
  );
});

test("stamps of different runs compare in the same order", () => {
  const stamp = fc.record({ entity, timeMs: fc.nat(1) });
  fc.assert(
    fc.property(stamp, stamp, (a, b) => {
      expect(compareStamps(runOf([a]), 0, runOf([a, b]), 1)).toBe(byStamp(a, b));
    }),
    { numRuns: 1000 },
  );
});
