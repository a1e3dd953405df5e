import { join } from "node:path";
import { EBBLINE, node } from "../ebbline/cli.ts";
import { Server } from "../ebbline/server.ts";
import { type Benchmark, timed } from "../harness/benchmark.ts";
import { csvFile, ndjsonFile } from "../streams/formats.ts";
import type { StreamShape } from "../streams/streams.ts";
import { growthRow } from "./growth.ts";
import { postOf, postsModelFile, postsShape } from "./posts.ts";

const SHAPES: [id: string, what: string, shape: Partial<StreamShape>, file?: typeof csvFile][] = [
  ["uuid", "UUID ids", { ids: "uuid" }],
  ["non-ascii", "non-ASCII ids", { ids: "non-ascii" }],
  ["shuffled", "shuffled times and Zipf ids", { times: "shuffled", spread: "zipf" }],
  ["iso", "ISO 8601 times", { times: "iso" }],
  ["one-hot", "one hot entity", { spread: "one-hot" }],
  ["wide", "20 unused columns", { extraColumns: 20 }],
  ["ndjson", "NDJSON", {}, ndjsonFile],
];

const shapeRows = SHAPES.map(([id, what, shape, fileOf = csvFile]) =>
  growthRow({
    id: `run-${id}`,
    job: `\`run\`, 1M events, ${what}`,
    size: 1e6,
    isLinear: true,
    async setUp(workspace, events) {
      const file = await fileOf(workspace, "accounts", { events, entities: Math.ceil(events / 5), ...shape });
      return () => node([EBBLINE, "run", file, "--model", "accounts"]);
    },
  }),
);

const COMMANDS: [id: string, job: string, args: (events: number, directory: string) => string[]][] = [
  ["run", "`run` with some of every rule", () => ["run"]],
  ["run-out", "`run --out`", (_, directory) => ["run", "--out", join(directory, "entities.csv")]],
  ["run-report", "`run --report`", (_, directory) => ["run", "--report", join(directory, "report.html")]],
  ["run-explain", "`run --entity --explain`", (events) => ["run", "--entity", postOf(events, 0), "--explain"]],
  ["why", "`why` for every outcome", () => ["why", "--json"]],
  ["learn", "`learn`", () => ["learn", "--json"]],
];

const commandRows = COMMANDS.map(([id, job, args]) =>
  growthRow({
    id: `cli-${id}`,
    job: `${job}, 500k events`,
    size: 5e5,
    isLinear: true,
    async setUp(workspace, events) {
      const given = [await csvFile(workspace, "hot", postsShape(events)), "--model", await postsModelFile(workspace)];
      const directory = workspace.emptyDirectory();
      return () => node([EBBLINE, ...args(events, directory), ...given]);
    },
  }),
);

const importRow = growthRow({
  id: "cli-import",
  job: "`serve` on an empty directory, then `import`, 500k events",
  size: 5e5,
  isLinear: true,
  async setUp(outer, events) {
    const [file, model] = [await csvFile(outer, "hot", postsShape(events)), await postsModelFile(outer)];
    return () =>
      outer.within(async (workspace) =>
        node([EBBLINE, "import", file, "--url", (await Server.start(workspace, model)).url]),
      );
  },
});

const starterRow: Benchmark = {
  id: "sweep-cli-init",
  job: "`init`, then `test` on the file that it wrote",
  prepare: (workspace) => ({
    ours() {
      const directory = workspace.emptyDirectory();
      return timed(() => [
        node([EBBLINE, "init", "velocity"], directory),
        node([EBBLINE, "test", "velocity.test.yaml"], directory),
      ]);
    },
  }),
};

export const commandSweep = [...shapeRows, ...commandRows, importRow, starterRow];
