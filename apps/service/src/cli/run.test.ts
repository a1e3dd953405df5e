import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@ebbline/testkit/random";
import { expect, test } from "vitest";
import { ebbline, folderWith } from "./cli.fixture.ts";

const DAY = 86_400_000;
const PUBLIC_INCIDENTS = new URL("../../../../../shared/data/github-incidents/incidents.jsonl", import.meta.url);

/** The account rules as a person would state them, summed over the whole history at every instant asked. */
function naiveAccount(incidents, endMs) {
  const score = (days, upTo, atMs) =>
    upTo.reduce((sum, { time, hours }) => sum + (1 + hours / 3) * 10 ** ((time - atMs) / (days * DAY)), 0);
  const rules = {
    short: (upTo, atMs) => upTo.some(({ time }) => atMs - time <= 30 * DAY) || score(30, upTo, atMs) >= 1 - 1e-12,
    long: (upTo, atMs) =>
      upTo.some(({ time, hours }) => hours >= 3 && atMs - time <= 365 * DAY) ||
      score(365, upTo, atMs) >= 2 * (1 - 1e-12),
  };
  const instants = [...new Set(incidents.map(({ time }) => time))].sort((a, b) => a - b);
  const transitions = Object.entries(rules).flatMap(([name, holds]) => {
    let raised = false;
    return instants.flatMap((atMs, index) => {
      const upTo = incidents.filter(({ time }) => time <= atMs);
      const made = !raised && holds(upTo, atMs) ? [`${atMs} ${name} raised`] : [];
      raised = holds(upTo, atMs);
      let [held, gone] = [atMs, instants[index + 1] ?? endMs];
      if (!raised || holds(upTo, gone)) return made;
      while (gone - held > 1) {
        const middle = Math.floor((held + gone) / 2);
        if (holds(upTo, middle)) held = middle;
        else gone = middle;
      }
      raised = false;
      return [...made, `${held} ${name} cleared`];
    });
  });
  return { short: score(30, incidents, endMs), long: score(365, incidents, endMs), transitions };
}

async function expectNaiveResults(lines) {
  const incidents = lines
    .map((line) => JSON.parse(line))
    .flatMap((row) =>
      (row.components ?? []).map((entity) => ({
        entity,
        time: Date.parse(row.downtime_end),
        hours: row.duration_minutes / 60,
      })),
    );
  const cwd = folderWith({ "forward.jsonl": lines.join("\n"), "reversed.jsonl": lines.toReversed().join("\n") });
  const mapping = [
    "--entity-field",
    "components",
    "--time-field",
    "downtime_end",
    "--field",
    "hours=duration_minutes / 60",
  ];
  const runs = [];
  for (const [file, workers] of [
    ["forward", 1],
    ["forward", 2],
    ["forward", 3],
    ["reversed", 2],
  ]) {
    const options = ["--workers", String(workers), "--top", "100", "--json", "--transitions", "out.ndjson"];
    const { stdout, stderr } = await ebbline(["run", `${file}.jsonl`, "--model", "accounts", ...mapping, ...options], {
      cwd,
    });
    expect(stderr).toBe("");
    runs.push({ summary: JSON.parse(stdout), written: readFileSync(join(cwd, "out.ndjson"), "utf8") });
  }
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2]).toEqual(runs[0]);

  const endMs = Math.max(...incidents.map(({ time }) => time));
  for (const { summary, written } of [runs[0], runs[3]]) {
    const transitions = written
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(transitions.map(({ time }) => time)).toEqual(transitions.map(({ time }) => time).sort());
    expect(summary).toMatchObject({ at: new Date(endMs).toISOString(), events: incidents.length });
    expect(summary.flags.long.raises).toBe(
      transitions.filter(({ name, kind }) => name === "long" && kind === "raised").length,
    );
    for (const entity of new Set(incidents.map((incident) => incident.entity))) {
      const naive = naiveAccount(
        incidents.filter((incident) => incident.entity === entity),
        endMs,
      );
      const own = transitions.filter((transition) => transition.entity === entity);
      expect(own.map(({ time, name, kind }) => `${Date.parse(time)} ${name} ${kind}`).sort()).toEqual(
        naive.transitions.sort(),
      );
      for (const name of ["short", "long"]) {
        expect(summary.top[name].find((ranked) => ranked.entity === entity).score / naive[name]).toBeCloseTo(1, 11);
      }
    }
  }
}

test("a replay gives the scores and transitions of a naive sum, on any workers and in any order", async () => {
  const random = seededRandom(5);
  const lines = Array.from({ length: 400 }, () =>
    JSON.stringify({
      components: [
        ...new Set(Array.from({ length: Math.floor(random() * 3) }, () => `part ${Math.floor(random() ** 2 * 40)}`)),
      ],
      downtime_end: new Date(Date.UTC(2023, 0, 1) + Math.floor(random() * 1400) * DAY).toISOString(),
      duration_minutes: Math.floor(random() ** 3 * 400),
    }),
  );
  await expectNaiveResults(lines);
});

test("so does a replay of GitHub's public incidents", async ({ skip }) => {
  skip(!existsSync(PUBLIC_INCIDENTS), "the public data is not beside this checkout");
  await expectNaiveResults(readFileSync(PUBLIC_INCIDENTS, "utf8").trim().split("\n"));
});

test("standard input is read, blank entities are counted, and --at leaves out what follows", async () => {
  const input = "entity,time\na,1767225600\n,1767225600\nb,1767225600000\nb,2026-01-01T01:00:00Z\nc,2026-02-01\n";
  const { stdout } = await ebbline(["run", "-", "--half-life", "1h", "--at", "2026-01-01T02:00:00Z", "--json"], {
    input,
  });
  expect(JSON.parse(stdout)).toEqual({
    at: "2026-01-01T02:00:00.000Z",
    events: 3,
    skipped: 1,
    entities: 2,
    top: {
      score: [
        { entity: "b", score: expect.closeTo(0.75, 12) },
        { entity: "a", score: expect.closeTo(0.25, 12) },
      ],
    },
    flags: {},
  });
});

test("an unreadable value exits 2, naming file, line, field and value", async () => {
  const cwd = folderWith({ "in.csv": "entity,time,hours\na,2026-01-01,1\nb,2026-01-02,long\n" });
  const { code, stdout, stderr } = await ebbline(["run", "in.csv", "--model", "accounts", "--workers", "2"], { cwd });
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^in\.csv:3: "hours".*long/);
});

test("ids stay text in a terminal and in a spreadsheet", async () => {
  const ids = ["=1+1", "@x", "-2", "\u001b[2Jred\u009b", "two\nlines"];
  const cwd = folderWith({
    "in.json": JSON.stringify(ids.map((entity) => ({ entity, time: 0, weight: entity === "-2" ? -1 : 1 }))),
  });
  const run = (...more) => ebbline(["run", "in.json", "--half-life", "1h", ...more], { cwd });
  const [text, json] = [await run("--out", "out.csv"), await run("--json")];
  expect((text.stdout + json.stdout).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(text.stdout).toContain("two\\u000alines");
  expect(JSON.parse(json.stdout).top.score.map(({ entity }) => entity)).toContain(ids[3]);
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe(
    `entity,score\n${ids[3]},1\n"'-2",-1\n"'=1+1",1\n"'@x",1\n"two\nlines",1\n`,
  );
});

test("an output never overwrites an input", async () => {
  const cwd = folderWith({ "in.csv": "entity,time\na,0\n" });
  const { code, stderr } = await ebbline(["run", "in.csv", "--half-life", "1h", "--out", "./in.csv"], { cwd });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("would be overwritten") });
  expect(readFileSync(join(cwd, "in.csv"), "utf8")).toBe("entity,time\na,0\n");
});

test("a worker that dies fails the run with a message", async () => {
  const dying = `import { isMainThread } from "node:worker_threads"; if (!isMainThread) setTimeout(() => process.exit(7), 300);`;
  const cwd = folderWith({
    "dying.mjs": dying,
    "model.yaml": "desires: { d: { rise: { halfLife: 1s }, every: 1s, threshold: [0.1, 0.2], maxUnanswered: none } }",
    "in.csv": "entity,time\na,0\n",
  });
  const { code, stderr } = await ebbline(
    ["run", "in.csv", "--model", "model.yaml", "--workers", "2", "--at", "2100-01-01"],
    {
      cwd,
      env: { NODE_OPTIONS: "--import ./dying.mjs" },
    },
  );
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("A worker thread died") });
});
