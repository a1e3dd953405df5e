import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { reportLines } from "./report.ts";
import { runTests } from "./run-tests.ts";

const folder = mkdtempSync(join(tmpdir(), "ebbline-rule-tests-"));
afterAll(() => rmSync(folder, { recursive: true }));

writeFileSync(
  join(folder, "model.yaml"),
  `input: [{ id: id, where: entity != "ignored" }, { source: "extra*", kind: copy }]
scores: { heat: { halfLife: 1h } }
flags: { hot: { score: heat, atLeast: 1 } }
desires: { nudge: { rise: { halfLife: 1h }, threshold: 0.9, every: 1m, maxUnanswered: 1 } }
outcomes: { alarm: { causes: { deploy: { kernel: exponential, halfLife: 1h } }, prior: 0.5 } }
`,
);

function run(text) {
  writeFileSync(join(folder, "t.yaml"), text);
  return runTests(join(folder, "t.yaml"));
}

/** The first of `steps` is on line 7, after two events at the start. */
function runSteps(...steps) {
  return run(`model: model.yaml
tests:
  - name: example
    timeline:
      - at: 0s
        events: [{ entity: a, weight: 4, id: e1 }, { entity: b, weight: 1e-6, type: deploy, features: [db] }, { entity: ignored }]
${steps.map((step) => `      - ${step}\n`).join("")}`);
}

const raised = "{ entity: a, kind: raised, name: hot }";

test.each([
  ["1h", "scores: { a: { heat: 2.001 } }", "scores: { a: { heat: 2.01 } }"],
  ["1h", "scores: { a: { heat: [1, 3] } }", "scores: { a: { heat: [3, 4] } }"],
  ["1h", "scores: { b: { heat: 5e-7 } }", "scores: { b: { heat: 6e-7 } }"],
  ["2h", "flags: { a: { hot: true } }", "flags: { a: { hot: false } }"],
  ["2h1ms", "flags: { a: { hot: false } }", "flags: { misspelt: { hot: false } }"],
  ["1h", "desires: { a: { nudge: 0.5 } }", "desires: { a: { nudge: 0.4 } }"],
  ["1d", "firings: { a: { nudge: 1 } }", "firings: { a: { nudge: 0 } }"],
  ["1h", "absent: [ignored]", "absent: [a]"],
  ["1h", `transitions: [${raised}]`, "transitions: []"],
  [
    "3h",
    `transitions: [{ entity: a, kind: cleared, name: hot, at: 2h }, ${raised}]`,
    `transitions: [${raised}, ${raised}]`,
  ],
  [
    "1h",
    "transitions: [{ entity: a, kind: raised, name: hot, at: [0s, 1s] }]",
    "transitions: [{ entity: a, kind: raised, name: hot, at: 1ms }]",
  ],
  ["1h", "top: [{ score: heat, entities: [a, b] }]", "top: [{ score: heat, entities: [b, a] }]"],
  ["1h", "top: [{ score: heat, entities: [a] }]", "top: [{ score: heat, entities: [] }]"],
  [
    "1h",
    "why: [{ outcome: alarm, causes: [{ feature: db, at: 0s, score: 2.5e-7 }] }]",
    "why: [{ outcome: alarm, causes: [{ feature: web }] }]",
  ],
  ["1h", "why: [{ outcome: alarm, entity: a, causes: [] }]", "why: [{ outcome: alarm, entity: b, causes: [] }]"],
])("at %s, %s passes and %s fails", async (at, right, wrong) => {
  const [passing] = await runSteps(`{ at: ${at}, expect: { ${right} } }`);
  expect(passing.failures).toEqual([]);
  const [failing] = await runSteps(`{ at: ${at}, expect: { ${wrong} } }`);
  expect(failing.failures).toHaveLength(1);
});

test.each([
  ["reset: { entity: a, name: heat }", "a", 0],
  ["retract: e1", "a", 0],
  ["events: [{ entity: a, time: 1767225600 }]", "a", 2.5],
  ["events: [{ entity: a }], repeat: { times: 2, every: 1h }", "a", 2.5],
  ["events: [{ entity: a }], source: extra.csv", '"copy:a"', 1],
  ["events: [{ entity: 007 }, { entity: 7, weight: 5 }]", "007", 1],
  ["events: [{ entity: __proto__ }]", "__proto__", 1],
])("a step with %s takes effect", async (action, entity, score) => {
  const [result] = await runSteps(`{ at: 1h, ${action}, expect: { scores: { ${entity}: { heat: ${score} } } } }`);
  expect(result.failures).toEqual([]);
});

test("a failure shows its line and time, and expected beside actual", async () => {
  const results = await runSteps("{ at: 1h, expect: { scores: { a: { heat: 3 } } } }");
  expect(reportLines(results)).toEqual([
    "FAIL  example",
    `      ${join(folder, "t.yaml")}:7: score heat of a, at 1h (2026-01-01T01:00:00.000Z)`,
    "        expected  3",
    "        actual    2",
    "",
    "0 passed, 1 failed",
  ]);
});

test.each([
  ["{ at: 1h, expcet: {} }", /t\.yaml:7: .*Did you mean "expect"/],
  ["{ at: 1h, expect: { scores: { a: { haet: 1 } } } }", /t\.yaml:7: .*no score "haet". Did you mean "heat"/],
  ["{ at: 1h, expect: { flags: { a: { hot: yes } } } }", /t\.yaml:7: .*must be true or false/],
  ["{ at: 1h, expect: { transitions: [{ entity: a, kind: fired, name: hot }] } }", /t\.yaml:7: .*no desire "hot"/],
  ["{ at: 60, expect: { absent: [c] } }", /t\.yaml:7: .*a time since the start/],
  ["{ at: 2026-02-31, expect: { absent: [c] } }", /t\.yaml:7: .*not an instant/],
  ["{ at: 2025-01-01, expect: { absent: [c] } }", /t\.yaml:7: .*before the step above/],
  ["{ at: 1h, expect: {} }", /t\.yaml:3: .*expects nothing/],
  [
    "at: 1h\n        expect: { absent: [c] }\n        events:\n          - { entity: a }\n          - { entity: a, weight: lots }",
    /t\.yaml:11: .*"weight"/,
  ],
])("a bad test file is refused with its line (%#)", async (step, message) => {
  await expect(runSteps(step)).rejects.toThrow(message);
});

test("a model written in place has its errors at their lines", async () => {
  const text = "tests: [{ name: t, timeline: [{ at: 0s }] }]\nmodel:\n  scores:\n    s: { windw: 1d }\n";
  await expect(run(text)).rejects.toThrow(/t\.yaml:4: model\.scores\.s\.windw/);
});

test("a model given in place of its tests is told apart", async () => {
  await expect(runTests(join(folder, "model.yaml"))).rejects.toThrow("model.yaml:1: This is not a rule test");
});

test("a timeline that would fire without end is refused", async () => {
  const text = `model: { desires: { d: { rise: { window: 1s }, threshold: 0, every: 1s, maxUnanswered: none } } }
tests: [{ name: t, timeline: [{ at: 0s, events: [{ entity: a }] }, { at: 9999d, expect: { absent: [b] } }] }]`;
  await expect(run(text)).rejects.toThrow("Shorten the timeline");
});
