import { join } from "node:path";
import { ebblineRun, modelFile } from "../ebbline/cli.ts";
import { type Benchmark, timed } from "../harness/benchmark.ts";
import type { Workspace } from "../harness/workspace.ts";
import { openDuckDb } from "../peers/duckdb.ts";
import { countRaises, topScores } from "../peers/duckdb-replay.ts";
import { csvFile } from "../streams/formats.ts";
import type { StreamShape } from "../streams/streams.ts";

const K = 100;
const SCORES_ONLY = {
  scores: { short: { window: "30d", weight: "1 + hours / 3" }, long: { window: "365d", weight: "1 + hours / 3" } },
};

export function incidentsFile(workspace: Workspace, spread: StreamShape["spread"] = "uniform"): Promise<string> {
  return csvFile(workspace, "accounts", { events: workspace.sized(5e6), entities: workspace.sized(1e6), spread });
}

function raisesRow(id: string, job: string, target: number, spread: StreamShape["spread"]): Benchmark {
  return {
    id,
    job,
    peer: "DuckDB, window functions",
    target,
    cold: true,
    async prepare(workspace) {
      const [file, sql] = [await incidentsFile(workspace, spread), await openDuckDb(workspace)];
      return {
        ours: () =>
          timed(() => {
            const { short, long } = ebblineRun(file, "accounts").flags;
            return { short: short.raises, long: long.raises };
          }),
        peer: () => timed(() => countRaises(sql, file)),
      };
    },
  };
}

export const replayRows: Benchmark[] = [
  raisesRow("replay-uniform", "Replay a 5M-row CSV, counting every raise, uniform ids", 1, "uniform"),
  raisesRow("replay-zipf", "The same, Zipf ids", 2, "zipf"),
  {
    id: "replay-transitions",
    job: "The uniform replay, also writing every transition as NDJSON",
    cold: true,
    async prepare(workspace) {
      const [file, out] = [await incidentsFile(workspace), join(workspace.emptyDirectory(), "transitions.ndjson")];
      return { ours: () => timed(() => ebblineRun(file, "accounts", "--transitions", out)) };
    },
  },
  {
    id: "replay-scores",
    job: "The uniform file, both scores and their top 100 only",
    peer: "DuckDB, group by",
    target: 0.6,
    cold: true,
    async prepare(workspace) {
      const [file, sql] = [await incidentsFile(workspace), await openDuckDb(workspace)];
      const model = await modelFile(workspace, "scores-only", SCORES_ONLY);
      return {
        ours: () => timed(() => ebblineRun(file, model, "--top", String(K)).top),
        peer: () => timed(() => topScores(sql, file, K)),
      };
    },
  },
  {
    id: "replay-workers",
    job: "The uniform replay on 2 workers",
    peer: "itself on 1",
    target: 1.6,
    cold: true,
    async prepare(workspace) {
      const file = await incidentsFile(workspace);
      return {
        ours: () => timed(() => ebblineRun(file, "accounts")),
        peer: () => timed(() => ebblineRun(file, "accounts", "--workers", "1")),
      };
    },
  },
];
