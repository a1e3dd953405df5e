import { expect, test } from "vitest";
import { modelFromText } from "../model-file/load-model.ts";
import { learnedModelText } from "./learned-model.ts";

const HOUR = 3_600_000;
const kernel = { kernel: "histogram", withinMs: 4 * HOUR, edgesMs: [0, HOUR, 4 * HOUR], heights: [0.1, 1] };
const link = (feature, strength, rest) => ({
  feature,
  strength,
  interval: [0, 1],
  exposures: 9,
  significant: true,
  ...rest,
});
const fitted = (outcome, links) => ({
  outcome,
  links,
  kernels: [{ type: "meal", kernel }],
  prior: 0.01,
  backgroundPerMs: 1 / (10 * HOUR),
});

function rewrite(text, outcomes, asJson = false) {
  const written = learnedModelText(modelFromText(text), outcomes, asJson);
  const outcome = (name) => modelFromText(written).model.outcomes.find((each) => each.name === name);
  return { written, outcome };
}

test("every comment is kept, even those inside a kernel that is replaced", () => {
  const text = `# one
outcomes:
  pain: # two
    causes:
      # three
      meal:
        kernel: lognormal # four
        # five
        peak: 2h
    links:
      tea: 0.5 # six
    prior: 0.2 # seven
`;
  const links = [
    link("milk", 0.71234),
    link("tea", 0.02, { significant: false }),
    link("rice", 0.03, { significant: false }),
  ];
  const { written, outcome } = rewrite(text, [fitted("pain", links)]);
  expect(written.match(/# \w+/g).sort()).toEqual(text.match(/# \w+/g).sort());
  expect(outcome("pain")).toMatchObject({
    causes: [{ type: "meal", kernel }],
    links: [
      { feature: "tea", strength: 0.02 },
      { feature: "milk", strength: 0.712 },
    ],
    prior: 0.01,
    backgroundPerMs: 1 / (10 * HOUR),
  });
});

test.each([false, true])('each type under "*" gets its own entry, with any names (JSON: %s)', (asJson) => {
  const text =
    '{ "outcomes": { "*": { "causes": { "*": { "kernel": "uniform", "within": "4h" } }, "scope": "all" } } }';
  const names = ["007", "true", "a: #b", "<<", "__proto__"];
  const links = [...names.map((name) => link(name, 0.5)), link("far", 0.2, { via: "007" })];
  const { written, outcome } = rewrite(text, [fitted("7", links)], asJson);
  if (asJson) JSON.parse(written);
  expect(outcome("7").links.map(({ feature }) => feature)).toEqual(names);
  expect(outcome("7")).toMatchObject({ scope: "all", causes: [{ type: "*" }, { type: "meal" }] });
  expect(outcome("*").links).toEqual([]);
});

test("outcomes that share a part through an anchor do not share what they learn", () => {
  const text = `outcomes:
  pain: &base
    causes: { meal: { kernel: uniform, within: 4h } }
  rash: *base
  itch: { <<: *base, prior: 0.3 }
`;
  const { outcome } = rewrite(text, [fitted("pain", [link("milk", 0.5)]), fitted("itch", [link("nuts", 0.5)])]);
  expect(outcome("rash")).toMatchObject({ links: [], causes: [{ kernel: { kernel: "uniform" } }] });
  expect(outcome("pain").links).toEqual([{ feature: "milk", strength: 0.5 }]);
  expect(outcome("itch")).toMatchObject({ links: [{ feature: "nuts", strength: 0.5 }], causes: [{ kernel }] });
});
