import { exponentialKernel, histogramKernel, lognormalKernel, uniformKernel } from "@ebbline/core";
import { seededRandom } from "@ebbline/testkit/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CheckedIndex } from "./cause-index.fixture.ts";

const kernel = fc.oneof(
  fc.record({ halfLife: fc.constantFrom(0.5, 30, 1000), within: fc.nat(700) }).map(exponentialKernel),
  fc
    .record({ peak: fc.integer({ min: 1, max: 500 }), spread: fc.constantFrom(0.02, 0.75, 3), within: fc.nat(700) })
    .map(lognormalKernel),
  fc.tuple(fc.nat(200), fc.nat(400)).map(([from, width]) => uniformKernel({ from, within: from + width })),
  fc
    .tuple(fc.array(fc.nat(4), { minLength: 3, maxLength: 3 }), fc.nat(700))
    .map(([heights, within]) => histogramKernel({ edges: [5, 40, 41, 300, 600], heights: [...heights, 1], within })),
);
const strength = fc.constantFrom(0, 1e-16, 0.1, 0.2, 0.4, 0.5, 0.6, 1);
const feature = fc.nat(5).map((number) => `f${number}`);
const links = fc.dictionary(feature, strength, { maxKeys: 4 });
const entity = fc.constantFrom("a", "b", "B", "é", "__proto__");
const rule = fc.record(
  { type: fc.constantFrom("meal", "pill", "never"), feature, multiply: fc.constantFrom(0, 0.5, 1.5, 7) },
  { requiredKeys: ["multiply"] },
);
const options = fc.record({
  causes: fc.dictionary(fc.constantFrom("meal", "pill", "*"), kernel, { minKeys: 1 }),
  links,
  prior: strength,
  rules: fc.array(rule, { maxLength: 3 }),
  segment: fc.constantFrom(1, 25, 150, 5000),
});
const query = fc.record(
  { k: fc.constantFrom(1, 2, 10, 400), entities: fc.array(entity, { maxLength: 3 }), feature },
  { requiredKeys: ["k"] },
);

/** Few weights, times and features make ties; many features pass the limits on pairs and on their union. */
const burst = fc.record({
  seed: fc.integer(),
  count: fc.constantFrom(1, 30, 400),
  featureCount: fc.constantFrom(2, 12, 300),
  timeStep: fc.constantFrom(1, 50),
  weights: fc.constantFrom([1], [1, 2, 0, -3], [1e-200, 1e-310], [0.1, 0.3, 0.7, 1.1, 5, 1e100], undefined),
});

function addBurst(checked: CheckedIndex, { seed, count, featureCount, timeStep, weights }) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  for (let added = 0; added < count; added++) {
    checked.add({
      entity: ["a", "a", "a", "b", "B", "é", "__proto__"][below(7)],
      type: ["meal", "meal", "pill", "walk"][below(4)],
      timeMs: below(600 / timeStep) * timeStep - 100,
      features: Array.from({ length: below(4) }, () => `f${below(featureCount)}`),
      weight: weights ? weights[below(weights.length)] : Math.exp(4 * random()),
    });
  }
}

test("every answer is the exhaustive scan's, whatever happens between queries", () => {
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.record({ atMs: fc.integer({ min: -120, max: 800 }), query }) },
    { weight: 2, arbitrary: fc.record({ burst }) },
    { weight: 2, arbitrary: fc.record({ links }) },
    { weight: 2, arbitrary: fc.record({ removeAt: fc.nat(300) }) },
    { weight: 1, arbitrary: fc.record({ removeEntity: entity }) },
    { weight: 1, arbitrary: fc.record({ expire: fc.integer({ min: -100, max: 500 }) }) },
  );
  let causesListed = 0;
  let segmentsPruned = 0;
  fc.assert(
    fc.property(options, burst, fc.array(step, { minLength: 10, maxLength: 30 }), (given, first, steps) => {
      const checked = new CheckedIndex(given);
      addBurst(checked, first);
      for (const next of steps) {
        if ("burst" in next) addBurst(checked, next.burst);
        else if ("links" in next) checked.setLinks(next.links);
        else if ("removeAt" in next) checked.removeAt(next.removeAt);
        else if ("removeEntity" in next) checked.removeEntity(next.removeEntity);
        else if ("expire" in next) checked.expire(next.expire);
        else {
          const { causes, plan } = checked.why(next.atMs, next.query);
          causesListed += causes.length;
          segmentsPruned += plan.pruned;
        }
      }
    }),
    { numRuns: 400 },
  );
  expect(causesListed).toBeGreaterThan(5000);
  expect(segmentsPruned).toBeGreaterThan(5000);
});

test("a bound that rounds below a score does not lose its tie", () => {
  const causes = { meal: lognormalKernel({ peak: 70, spread: 0.75, within: 500 }) };
  const random = seededRandom(3);
  for (let round = 0; round < 300; round++) {
    // Tiny links lose most of their digits in `1 - product`.
    const checked = new CheckedIndex({ causes, prior: random() * (round % 2 ? 1 : 4e-9) });
    const twin = { timeMs: 0, weight: random(), features: [..."abcdefg"] };
    for (let copy = 0; copy < (round % 3 ? 1 : 20); copy++) for (const id of "ab") checked.add({ ...twin, entity: id });
    for (const entities of ["ab", "ba"]) {
      expect(checked.why(10 + round, { k: 1, entities: [...entities] }).causes).toMatchObject([{ data: 0 }]);
    }
  }
});
