import { exponentialKernel, lognormalKernel } from "@ebbline/core";
import { exhaustiveWhy } from "@ebbline/testkit/exhaustive-why";
import { seededRandom } from "@ebbline/testkit/random";
import { expect, test } from "vitest";
import { ebbline, folderWith } from "./cli.fixture.ts";

const T0 = Date.parse("2027-01-01T00:00:00Z");
const MINUTE = 60_000;
const links = { a: 0.4, b: 0.1, c: 0.2 };
const rules = [{ type: "meal", feature: "a", multiply: 1.5 }];
const causes = {
  meal: { kernel: "lognormal", peak: "2h", spread: 0.75, within: "8h" },
  pill: { kernel: "exponential", halfLife: "30m", within: "3h" },
};
const kernels = { meal: lognormalKernel(causes.meal), pill: exponentialKernel(causes.pill) };
const oracle = {
  kernel: (type, lagMs) => kernels[type]?.at(lagMs) ?? 0,
  strength: (name) => links[name] ?? 0.05,
  rules,
};

/** In no order of time, on a coarse grid so that scores tie. */
function seededEvents(count: number) {
  const random = seededRandom(5);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, () => ({
    entity: `p${Math.floor(random() * 12)}`,
    type: pick(["meal", "meal", "pill", "pain"]),
    timeMs: T0 + Math.floor(random() * 200) * 10 * MINUTE,
    weight: pick([1, 1, 2]),
    features: [pick(["a", "b", "c"]), pick(["a", "b", "c", "d"])],
  }));
}

function whyOver(events, outcome = {}, model = {}) {
  const cwd = folderWith({
    "model.json": JSON.stringify({ outcomes: { pain: { causes, links, rules, ...outcome } }, ...model }),
    "events.ndjson": events.map(({ timeMs, ...event }) => JSON.stringify({ ...event, time: timeMs })).join("\n"),
  });
  return (...args) => ebbline(["why", "events.ndjson", "--model", "model.json", ...args], { cwd });
}

const brief = (found) => found.map(({ entity, time, features, score }) => [entity, Date.parse(time), features, score]);
const expected = (events, query) =>
  exhaustiveWhy(events, oracle, query).map(({ event, score }) => [
    event.entity,
    event.timeMs,
    [...new Set(event.features)],
    score,
  ]);

test.each([[undefined], [["p3"]], [["p1", "p2", "p7"]]])(
  "at a time, the causes for %j are the exhaustive scan's on 1, 2 and 3 workers",
  async (entities) => {
    const events = seededEvents(3000);
    const why = whyOver(events);
    const atMs = T0 + 1500 * MINUTE;
    const args = [
      "--json",
      "--at",
      new Date(atMs).toISOString(),
      "--top",
      "25",
      ...(entities ?? []).flatMap((id) => ["--entity", id]),
    ];
    const runs = await Promise.all(["1", "2", "3"].map((workers) => why(...args, "--workers", workers)));
    expect(brief(JSON.parse(runs[0].stdout).causes)).toEqual(expected(events, { atMs, k: 25, entities }));
    expect(runs.map((run) => run.stdout)).toEqual(Array(3).fill(runs[0].stdout));
  },
);

test("with no time, every outcome is explained in order, over several pages, on 1, 2 and 3 workers", async () => {
  const events = seededEvents(600);
  const why = whyOver(events);
  const runs = await Promise.all(["1", "2", "3"].map((workers) => why("--json", "--top", "500", "--workers", workers)));
  const { outcomes } = JSON.parse(runs[0].stdout);
  const pains = events
    .filter(({ type }) => type === "pain")
    .sort((a, b) => a.timeMs - b.timeMs || a.entity.localeCompare(b.entity));
  expect(outcomes.map(({ entity, time, causes: found }) => [entity, Date.parse(time), brief(found)])).toEqual(
    pains.map(({ entity, timeMs }) => [entity, timeMs, expected(events, { atMs: timeMs, k: 500, entities: [entity] })]),
  );
  expect(runs.map((run) => run.stdout)).toEqual(Array(3).fill(runs[0].stdout));
});

test("related entities are found on other workers", async () => {
  const meals = ["db", "cache", "mail"].map((entity) => ({ entity, type: "meal", timeMs: T0 }));
  const pain = { entity: "api", type: "pain", timeMs: T0 + 60 * MINUTE, uses: ["db", "cache"] };
  const why = whyOver([...meals, pain], { scope: { related: "uses" } }, { input: { attrs: ["uses"] } });
  const { outcomes } = JSON.parse((await why("--json", "--workers", "3")).stdout);
  expect(outcomes[0].causes.map((cause) => cause.entity)).toEqual(["cache", "db"]);
});

test("the table shows the factors and the plan, and users' text stays text", async () => {
  const meal = { entity: "ann", type: "meal", timeMs: T0, features: ["a", "\u001b[2J"] };
  const why = whyOver([meal, { entity: "ann", type: "pain", timeMs: T0 + 125 * MINUTE }], {
    links: { a: 0.4, aa: 0.1 },
    rules: [{ where: "stress > 5", multiply: 2 }],
  });
  const { stdout, stderr } = await why("--explain", "--context", "stress=7", "--workers", "1");
  expect(stdout).toBe(
    [
      "pain for ann at 2027-01-01 02:05:00 UTC",
      "  #   score  weight  kernel    link   rule  before  type  features",
      "  1  0.8587   1.000  0.9985  0.4300  2.000   2h 5m  meal  a 0.4000, \\u001b[2J 0.05000",
      "  Plan: 1 segment in the window, 1 scanned, 0 pruned; 1 event scored\n",
    ].join("\n"),
  );
  expect(stderr).toBe('The link "aa" names no feature seen. The nearest is "a".\n');
});

test("files with no outcome give an empty list and say so", async () => {
  const { code, stdout, stderr } = await whyOver([{ entity: "ann", type: "meal", timeMs: T0 }])(
    "--json",
    "--entity",
    "anne",
  );
  expect([code, JSON.parse(stdout)]).toEqual([0, { outcomes: [] }]);
  expect(stderr).toContain('Did you mean "ann"?');
  expect(stderr).toContain("no event of type pain");
});

test("an unknown outcome, or a model with none, exits 2 with advice", async () => {
  const why = whyOver([{ entity: "ann", type: "meal", timeMs: T0 }]);
  expect(await why("--outcome", "pian")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining('"pain"?'),
  });
  expect(await why("--model", "hot")).toMatchObject({ code: 2, stderr: expect.stringContaining("has no `outcomes`") });
});
