import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseModel } from "./parse-model.ts";
import { ModelError } from "./problems.ts";
import type { ModelInput } from "./schema/model.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const everything = {
  input: [
    { entity: "card", kind: "card", time: ["date", "clock"], attrs: ["tier"], fields: { hours: "minutes / 60" } },
    { entity: { value: "me" }, type: { value: 7 }, weight: 2, source: "meals*", timeZone: "Europe/Berlin" },
  ],
  scores: { short: { window: "30d", weight: "1 + hours / 3" }, fast: { halfLife: "1h", groupBy: "tier" } },
  flags: {
    risky: {
      all: [
        {
          any: [
            { within: "10m", count: 5, distinct: "card" },
            { score: "short", atLeast: 1 },
          ],
        },
        { not: { is: "allowed" } },
      ],
      for: "1m",
    },
  },
  desires: {
    reachOut: {
      rise: { window: "24h" },
      bumps: [{ where: 'type == "openLoop"', weight: 0.3 }],
      threshold: [0.55, 0.85],
      quiet: { from: "22:00", to: "6:00" },
      timeZone: { attr: "zone", default: "America/New_York" },
      while: { score: "fast", atLeast: 2, clearBelow: 1 },
    },
  },
  outcomes: {
    bloating: {
      causes: {
        meal: { kernel: "lognormal", peak: "2h", spread: 0.75, within: "24h" },
        "*": { kernel: "histogram", edges: [0, "1h", "3h"], heights: [4, 1] },
      },
      links: { dairy: 0.6 },
      scope: { related: "family" },
      rules: [{ type: "meal", feature: "size:large", multiply: 1.5 }],
      background: { every: "2d" },
    },
  },
  storage: { history: "none" },
} satisfies ModelInput;

const flag = (definition) => ({ scores: { heat: { halfLife: "1h" } }, flags: { f: definition } });
const desire = (keys) => ({ desires: { d: { rise: { window: "1d" }, threshold: [0.5, 0.8], ...keys } } });
const cause = (kernel, keys = {}) => ({ outcomes: { o: { causes: { meal: kernel }, ...keys } } });
const kernelOf = (kernel) => parseModel(cause(kernel)).outcomes[0].causes[0].kernel;
const nested = (depth) => (depth === 0 ? { within: "1h" } : { any: [nested(depth - 1)] });
const hourly = { kernel: "uniform", within: "1h" };

describe("a valid model", () => {
  test("has its defaults filled in", () => {
    expect(parseModel({})).toMatchObject({
      inputs: [
        { entity: { field: "entity", named: false }, time: { fields: ["time"], named: false }, timeZone: "UTC" },
      ],
      storage: { segmentMs: HOUR / 4, keepMs: 90 * DAY, historyMs: null },
    });
    expect(parseModel(desire({})).desires[0]).toMatchObject({ everyMs: HOUR / 2, cooldownMs: 0, maxUnanswered: 3 });
    expect(parseModel(desire({ maxUnanswered: "none" })).desires[0]).not.toHaveProperty("maxUnanswered");
  });

  test("comes out in milliseconds, with numbers as names and expressions turned to text", () => {
    const model = parseModel(everything);
    expect(model.inputs[1]).toMatchObject({ entity: { value: "me" }, type: { value: "7" }, weight: "2" });
    expect(model.scores.map((score) => score.ratePerMs)).toEqual([Math.LN10 / (30 * DAY), Math.LN2 / HOUR]);
    expect(model.flags[0]).toMatchObject({
      forMs: 60_000,
      condition: { kind: "all", of: [{ kind: "any" }, { kind: "not" }] },
    });
    expect(model.desires[0].quiet).toEqual({ fromMinute: 1320, toMinute: 360 });
    expect(model.outcomes[0].backgroundPerMs).toBe(1 / (2 * DAY));
    expect(model.storage.historyMs).toBe(0);
  });

  test("gives a kernel a reach that ends where it has faded", () => {
    const exponential = kernelOf({ kernel: "exponential", halfLife: "1h" });
    expect(0.5 ** (exponential.withinMs / HOUR)).toBeCloseTo(0.001, 6);
    const lognormal = kernelOf({ kernel: "lognormal", peak: "2h", spread: 0.5 });
    expect(Math.exp(-(Math.log(lognormal.withinMs / (2 * HOUR)) ** 2) / 0.5)).toBeCloseTo(0.001, 6);
    expect(kernelOf(everything.outcomes.bloating.causes["*"])).toMatchObject({
      withinMs: 3 * HOUR,
      heights: [1, 0.25],
    });
  });

  test("keeps causes for as long as a kernel reaches, unless told otherwise", () => {
    expect(parseModel(cause({ kernel: "uniform", within: "200d" })).storage.keepMs).toBe(200 * DAY);
  });

  test("may use __proto__ as a name, and has it checked like any other", () => {
    const named = (score) => JSON.parse(`{ "scores": { "__proto__": ${JSON.stringify(score)} } }`);
    expect(parseModel(named({ window: "1d" })).scores[0].name).toBe("__proto__");
    expect(() => parseModel(named({ windw: "1d" }))).toThrow("scores.__proto__.windw: unknown key");
  });
});

test.each([
  [{ score: {} }, 'score: unknown key. Did you mean "scores"?'],
  [{ input: [{}, { entiy: "a" }] }, 'input[1].entiy: unknown key. Did you mean "entity"?'],
  [{ input: { entity: { valeu: "me" } } }, 'input.entity.valeu: unknown key. Did you mean "value"?'],
  [{ input: { entity: ["a"] } }, "input.entity: must be a field's name, or { value: ... }, but is a list."],
  [{ input: { dateOrder: "dym" } }, 'input.dateOrder: must be dmy, mdy or ymd, but is "dym".'],
  [{ input: { timeZone: "Berlin" } }, '"Berlin" is not an IANA time zone. Did you mean "Europe/Berlin"?'],
  [{ input: { show: ["email"], drop: "email" } }, 'input.show: would store "email"'],
  [{ input: { where: "a = 1" } }, "input.where: Cannot read the expression"],
  [flag({ any: [{ is: "tier ==" }] }), "flags.f.any[0].is: Cannot read the expression"],
  [{ scores: { s: null } }, "scores.s: is empty."],
  [{ scores: { s: {} } }, "scores.s: needs a window or a halfLife"],
  [{ scores: { s: { window: "1d", halfLife: "1d" } } }, "scores.s: has both"],
  [{ scores: { s: { halflife: "1d" } } }, 'Did you mean "halfLife"?'],
  [{ scores: { s: { window: 30 } } }, "scores.s.window: must be a duration with its unit"],
  [{ scores: { "my score": { window: "1 month" } } }, 'scores["my score"].window: "1 month" is not a duration.'],
  [{ scores: { s: { window: "0s" } } }, "must be at least 1ms"],
  [{ scores: { s: { window: "99999w" } } }, "must be at most 36500d"],
  [{ scores: { s: { window: "1d", weight: 1e200 } } }, "scores.s.weight: must be at most 1e+100 in size"],
  [
    flag({ any: [{ within: "1h" }, { score: "haet", atLeast: 1 }] }),
    'flags.f.any[1].score: there is no score "haet". Did you mean "heat"?',
  ],
  [
    flag({ not: { all: [{ score: "heat", atleast: 1 }] } }),
    'flags.f.not.all[0].atleast: unknown key. Did you mean "atLeast"?',
  ],
  [flag({ score: "heat" }), "flags.f: needs atLeast"],
  [flag({ score: "heat", atLeast: 0 }), "flags.f.atLeast: must be above 0. It is 0."],
  [flag({ score: "heat", atLeast: Infinity }), "flags.f.atLeast: must be a number, but is Infinity."],
  [flag({ score: "heat", atLeast: 1, clearBelow: 2 }), "flags.f.clearBelow: is above atLeast"],
  [flag({ score: "heat", atLeast: 1, within: "1h" }), "flags.f: has both score and within"],
  [flag({ score: "heat", atLeast: 1, where: "a" }), "flags.f.where: goes with within"],
  [{ ...flag({ score: "s", atLeast: 1 }), scores: { s: { window: "1d", weight: -1 } } }, "can never be reached"],
  [flag({ for: "1h" }), "flags.f: needs a condition"],
  [flag({ any: [] }), "flags.f.any: must have at least 1 item."],
  [flag({ within: "1h", count: 10_001 }), "flags.f.count: must be at most 10000."],
  [flag({ within: "1h", count: 1.5 }), "flags.f.count: must be a whole number, but is 1.5."],
  [flag(nested(17)), "flags.f: nests over 16 conditions deep"],
  [flag(nested(1000)), "flags.f: nests too deeply"],
  [flag({ all: Array(9).fill({ any: Array(9).fill({ is: "a" }) }) }), "flags.f: has over 64 conditions"],
  [desire({ threshold: [0.5, 1] }), "desires.d.threshold[1]: must be under 1, which silence alone never reaches"],
  [desire({ threshold: [0.8, 0.5] }), "Write [0.5, 0.8]."],
  [desire({ threshold: undefined }), "desires.d.threshold: is missing."],
  [desire({ every: "500ms" }), "desires.d.every: must be at least 1s"],
  [
    desire({ quiet: { from: "00:00", to: "24:00" } }),
    "desires.d.quiet: Quiet hours from 00:00 to 24:00 cover the whole day",
  ],
  [desire({ quiet: { from: "25:00", to: "06:00" } }), 'desires.d.quiet: "25:00" is not a time of day'],
  [desire({ quiet: { from: 22, to: "06:00" } }), "desires.d.quiet.from: must be a time of day"],
  [desire({ timeZone: { attr: "zone", default: "America/NewYork" } }), 'Did you mean "America/New_York"?'],
  [desire({ maxUnanswered: 0 }), "desires.d.maxUnanswered: must be at least 1."],
  [desire({ while: { score: "heat", atLeast: 1 } }), 'there is no score "heat". Define it under scores.'],
  [
    cause({ kernel: "lognormel" }),
    'meal.kernel: must be exponential, lognormal, uniform or histogram, but is "lognormel".',
  ],
  [cause({ kernel: "lognormal", peek: "2h" }), 'outcomes.o.causes.meal.peek: unknown key. Did you mean "peak"?'],
  [cause({ kernel: "uniform" }), "meal.within: is missing."],
  [cause({ ...hourly, from: "2h" }), "meal.from: leaves no lag that counts"],
  [
    cause({ kernel: "histogram", edges: [0, "2h", "1h"], heights: [1, 1] }),
    "meal.edges[2]: must be above the edge before it, 2h.",
  ],
  [cause({ kernel: "histogram", edges: [0, "2h"], heights: [1, 1] }), "meal.heights: has 2 items. Give 1"],
  [cause(hourly, { links: { dairy: 6 } }), "outcomes.o.links.dairy: must be at most 1."],
  [cause(hourly, { scope: "every" }), "outcomes.o.scope: must be entity, all or { related: ATTRIBUTE }"],
  [cause(hourly, { rules: [{ type: "meals", multiply: 2 }] }), 'Did you mean "meal"?'],
])("a bad model is refused with its place and a remedy (%#)", (source, message) => {
  expect(() => parseModel(source)).toThrow(message);
});

test("derived fields that double at each step are refused before any row is read", () => {
  const fields = Object.fromEntries(
    Array.from({ length: 40 }, (_, step) => [`f${step}`, `f${step + 1} + f${step + 1}`]),
  );
  expect(() => parseModel({ input: { fields, where: "f0 > 1" } })).toThrow(/^input\.fields: .*Simplify it/);
});

test("a model that contains itself is refused", () => {
  const loop = { not: {} };
  loop.not = loop;
  expect(() => parseModel(flag(loop))).toThrow("contains itself");
});

test("any value in any place gives a model or a ModelError, never a crash", () => {
  const placesIn = (value, path) =>
    typeof value === "object"
      ? [path, ...Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key]))]
      : [path];
  fc.assert(
    fc.property(fc.constantFrom(...placesIn(everything, []).slice(1)), fc.anything({ maxDepth: 1 }), (path, value) => {
      const source = structuredClone(everything);
      path.slice(0, -1).reduce((parent, key) => parent[key], source)[path.at(-1)] = value;
      try {
        parseModel(source);
      } catch (error) {
        expect(error).toBeInstanceOf(ModelError);
        expect(error.message).not.toContain("Invalid input");
      }
    }),
    { numRuns: 1500 },
  );
});
