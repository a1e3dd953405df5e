import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, describe, expect, test } from "vitest";
import { addModelOptions } from "../cli/model-options.ts";
import { loadModel, modelFromText } from "./load-model.ts";

const folder = mkdtempSync(join(tmpdir(), "ebbline-model-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(text) {
  const path = join(folder, "model.yaml");
  writeFileSync(path, text);
  return path;
}

function withFlags(...args) {
  const options = addModelOptions(new Command()).parse(args, { from: "user" }).opts();
  return loadModel(options.model, options);
}

const SCORE = "scores:\n  heat: { halfLife: 1h }\n";

/** Sixty lines, each of which holds the one before it twice. */
function doubling(twice) {
  const lines = Array.from({ length: 60 }, (_, step) => `k${step + 1}: &k${step + 1} ${twice(`*k${step}`)}\n`);
  return `k0: &k0 { a: 1 }\n${lines.join("")}`;
}

describe("model text", () => {
  test.each([
    [
      `${SCORE}flags:\n  f:\n    any:\n      - within: 1h\n      - score: haet\n        atLeast: 1\n`,
      /^m\.yaml:7: .*Did you mean "heat"/,
    ],
    [
      "scores:\n  heat:\n    halfLife: 1h\n    wieght: 2\n",
      /^m\.yaml:4: scores\.heat\.wieght: unknown key\. Did you mean "weight"/,
    ],
    ['{\n\t"scores": {\n\t\t"heat": { "window": "soon" }\n\t}\n}', /^m\.yaml:3: .*not a duration/],
    [`${SCORE}desires:\n  d:\n    rise: { window: 1d }\n`, /^m\.yaml:4: desires\.d\.threshold: is missing/],
    [`${SCORE}  heat: { halfLife: 2h }\n`, /^m\.yaml:3: "heat" is given twice/],
    [`${SCORE}flags:\n  f:\n    is: ! allowed\n`, /^m\.yaml:5: .*single quotes/],
    [`${SCORE}flags:\n  f:\n    is: !allowed\n`, /^m\.yaml:5: .*single quotes/],
    [`${SCORE}input:\n  weight: a > 1 ? 2 : 1\n`, /^m\.yaml:4: .*single quotes/],
    [`${SCORE}input: { weight: min(a, 3) }\n`, /^m\.yaml:3: .*single quotes/],
    [`${SCORE}input: { where: a in [1, 2] }\n`, /^m\.yaml:3: .*single quotes/],
    [`${SCORE}input:\n  where: "a" == b\n`, /^m\.yaml:4: .*single quotes/],
    [`${SCORE}input:\n  source: *.csv\n`, /^m\.yaml:4: .*single quotes/],
    ["outcomes:\n  *:\n    causes: {}\n", /^m\.yaml:2: .*(quotes|"\*")/],
    [`${SCORE}---\n${SCORE}`, /^m\.yaml:3: A second document/],
    ["# nothing yet\n", /^m\.yaml:1: The model defines nothing/],
    ["entity,time\na,1\n", /^m\.yaml:1: This is not a model/],
    ["model: accounts\ntests: []\n", /^m\.yaml:2: .*`ebbline test` runs those/],
    ["flags: &loop\n  f: { not: *loop }\n", /^m\.yaml:2: .*contains itself/],
    [`flags: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /^m\.yaml:1: /],
    [`a: &a 1\nb: [${"*a, ".repeat(1001)}]`, /^m\.yaml:2: There are over 1000 aliases/],
    [doubling((earlier) => `[${earlier}, ${earlier}]`), /^m\.yaml:1: .*aliases/],
    [doubling((earlier) => `{ <<: [${earlier}, ${earlier}] }`), /^m\.yaml:1: .*aliases/],
  ])("is refused with its line (%#)", (text, message) => {
    expect(() => modelFromText(text, "m.yaml")).toThrow(message);
  });

  test("has each of its misspelt keys reported at once", () => {
    expect(() => modelFromText("scores:\n  a: { windw: 1d }\n  b: { halflife: 1d }\n")).toThrow(
      /^model:2: .*\nmodel:3: /,
    );
  });

  test("means what it looks like: times of day, numbers as names, and __proto__", () => {
    const { model } = modelFromText(`%YAML 1.1
---
input: { entity: { value: 1234567890123456789 }, type: { value: 007 } }
desires:
  no: { rise: { window: 1d }, threshold: 0.5, quiet: { from: 22:00, to: 06:30 } }
outcomes:
  13:
    causes: { 7: { kernel: uniform, within: 1m } }
    links: { 007: 0.1, 1.10: 0.2, __proto__: 0.3, food:milk: 0.4 }
    rules: [{ type: 7, multiply: 2 }]
`);
    expect(model.inputs[0]).toMatchObject({ entity: { value: "1234567890123456789" }, type: { value: "007" } });
    expect(model.desires[0]).toMatchObject({ name: "no", quiet: { fromMinute: 1320, toMinute: 390 } });
    expect(model.outcomes[0].links.map((link) => link.feature)).toEqual(["007", "1.10", "__proto__", "food:milk"]);
  });

  test("may share keys through anchors and merges", () => {
    const { model } = modelFromText(
      `${SCORE}input:\n  - &base { entity: a, time: at }\n  - { <<: *base, entity: b }\n`,
    );
    expect(model.inputs[1]).toMatchObject({ entity: { field: "b" }, time: { fields: ["at"] } });
  });
});

describe("flags", () => {
  test("define one score when there is no model", async () => {
    const { model } = await withFlags(
      "--half-life",
      "1h",
      "--weight",
      "likes",
      "--time-field",
      "date",
      "--time-field",
      "clock",
    );
    expect(model.scores).toEqual([{ name: "score", ratePerMs: Math.LN2 / 3_600_000 }]);
    expect(model.inputs[0]).toMatchObject({ weight: "likes", time: { fields: ["date", "clock"], named: true } });
  });

  test("apply to every input, and give text that loads as the same model with its comments", async () => {
    const path = saved(`# mine\n${SCORE}input:\n  - &first { kind: a, fields: { x: 1 } }\n  - *first\n`);
    const loaded = await withFlags(
      "--model",
      path,
      "--entity-field",
      "007",
      "--field",
      "major=hours >= 3",
      "--time-unit",
      "s",
    );
    for (const input of loaded.model.inputs) {
      expect(input).toMatchObject({
        entity: { field: "007" },
        timeUnit: "s",
        fields: [{ name: "x" }, { expression: "hours >= 3" }],
      });
    }
    expect(loaded.text).toContain("# mine");
    expect(modelFromText(loaded.text)).toEqual(loaded);
  });

  test.each([
    [[], "No model is given"],
    [["--model", "acounts"], 'Did you mean "accounts"?'],
    [["--model", "../presets/accounts"], "no such file or preset"],
    [["--model", "accounts", "--window", "1d"], "stand in for a model"],
    [["--half-life", "1h", "--window", "1d"], "Keep one"],
    [["--half-life", "60"], '--half-life: "60" is not a duration'],
    [["--window", "1d", "--time-zone", "Europe/Pariss"], /^--time-zone: .*"Europe\/Paris"/],
    [["--window", "1d", "--field", "hours"], "write NAME=EXPRESSION"],
    [["--window", "1d", "--field", "hours=1 +"], /^--field hours: Cannot read/],
    [["--model", "velocity", "--entity-field", "pan"], "--field card=pan"],
    [["--model", "accounts", "--weight", "2"], "a weight of its own"],
  ])("are refused by name: %j", async (args, message) => {
    await expect(withFlags(...args)).rejects.toThrow(message);
  });
});
