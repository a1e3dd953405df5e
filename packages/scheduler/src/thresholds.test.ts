import fc from "fast-check";
import { expect, test } from "vitest";
import { Thresholds } from "./thresholds.ts";

const HOUR_MS = 3_600_000;

test("it clears at the last millisecond that holds, once the clock has passed it", () => {
  const thresholds = new Thresholds({ halfLife: "1s", atLeast: 1 });
  expect(thresholds.add("a", 2, 0)).toEqual([{ entity: "a", kind: "raised", timeMs: 0, score: 2 }]);
  expect(thresholds.get("a")).toEqual({ score: 2, raised: true, sinceMs: 0, untilMs: 1000 });
  expect(thresholds.nextDueMs()).toBe(1000);
  expect(thresholds.advance(1000)).toEqual([]);
  expect(thresholds.advance(1001)).toMatchObject([{ kind: "cleared", timeMs: 1000 }]);
});

test("a gap between the two levels gives one raise and one clear", () => {
  const thresholds = new Thresholds({ halfLife: "1h", atLeast: 1, clearBelow: 0.4 });
  const raises = [1.2, 0.5, 0.5, 0.5, 0.5, 0.5].flatMap((weight, hour) => thresholds.add("a", weight, hour * HOUR_MS));
  const clears = thresholds.advance(24 * HOUR_MS);
  expect([raises.length, clears.length]).toEqual([1, 1]);
  expect(clears[0].timeMs / HOUR_MS).toBeCloseTo(6.331, 3);
});

test("a short delay hides no raise, and old history raises only what holds now", () => {
  const thresholds = new Thresholds({ halfLife: "1h", atLeast: 1 });
  thresholds.advance(HOUR_MS);
  expect(thresholds.add("late", 1, HOUR_MS - 50).map(({ kind }) => kind)).toEqual(["raised", "cleared"]);
  expect(thresholds.add("old", 1.5, 0)).toEqual([]);
  expect(thresholds.add("old", 1.5, 0)).toMatchObject([{ kind: "raised", timeMs: HOUR_MS }]);
});

test("removing a raised entity clears it once, and faded entities are forgotten", () => {
  const thresholds = new Thresholds({ halfLife: "1s", atLeast: 1 });
  thresholds.add("a", 5, 0);
  thresholds.add("b", 0.5, 0);
  expect(thresholds.remove("a")).toMatchObject([{ kind: "cleared" }]);
  expect(thresholds.advance(HOUR_MS)).toEqual([]);
  expect([thresholds.size, thresholds.nextDueMs()]).toEqual([0, Infinity]);
});

test("levels that could never clear are refused", () => {
  expect(() => new Thresholds({ halfLife: "1s", atLeast: 0 })).toThrow(/clearBelow/);
  expect(() => new Thresholds({ halfLife: "1s", atLeast: 1, clearBelow: 2 })).toThrow(/clearBelow/);
});

const events = fc.uniqueArray(fc.tuple(fc.nat(150), fc.constantFrom(0.37, 0.91, 1.73, 4.3, -1.1)), {
  selector: ([timeMs]) => timeMs,
  maxLength: 25,
});

test("it agrees with judging every millisecond", () => {
  fc.assert(
    fc.property(events, fc.constantFrom(0.4, 1), fc.nat(12), fc.nat(20), (unsorted, clearBelow, forMs, cooldownMs) => {
      const weights = new Map(unsorted.toSorted(([a], [b]) => a - b));
      const expected: [string, number][] = [];
      let [score, heldSinceMs, raised, cooledMs] = [0, Infinity, false, 0];
      for (let nowMs = 0; nowMs < 400; nowMs++) {
        const judge = (stampMs: number) => {
          heldSinceMs = score >= (heldSinceMs <= nowMs ? clearBelow : 1) ? Math.min(heldSinceMs, nowMs) : Infinity;
          if (!raised || heldSinceMs < Infinity) return;
          [raised, cooledMs] = [false, nowMs + cooldownMs];
          expected.push(["cleared", stampMs]);
        };
        score *= 2 ** -0.1;
        judge(nowMs - 1);
        score += weights.get(nowMs) ?? 0;
        judge(nowMs);
        if (raised || nowMs < heldSinceMs + forMs || nowMs < cooledMs) continue;
        raised = true;
        expected.push(["raised", nowMs]);
      }

      const thresholds = new Thresholds({ halfLife: 10, atLeast: 1, clearBelow, for: forMs, cooldown: cooldownMs });
      const found = [
        ...[...weights].flatMap(([ms, weight]) => thresholds.add("a", weight, ms)),
        ...thresholds.advance(400),
      ];
      expect(found.map(({ kind, timeMs }) => [kind, timeMs])).toEqual(expected);
    }),
  );
});
