import { EBBLINE, ebblineRun, ebblineRunWithPeak, node } from "../ebbline/cli.ts";
import { type Benchmark, type Side, timed } from "../harness/benchmark.ts";
import { inUnits } from "../harness/figures.ts";
import type { Workspace } from "../harness/workspace.ts";
import { csvFile } from "../streams/formats.ts";
import { incidentsFile } from "./replay.ts";

/** At ten times the size, the cost for each item may grow by half. */
export const GROWTH_TARGET = 1 / 1.5;

function tenfoldRow(
  id: string,
  job: string,
  side: (file: string) => Side,
  format?: (cost: number) => string,
): Benchmark {
  const tenfoldFile = (workspace: Workspace): Promise<string> =>
    csvFile(workspace, "accounts", { events: workspace.sized(5e7), entities: workspace.sized(1e7) });
  return {
    id,
    job,
    peer: "a tenth of the size",
    target: GROWTH_TARGET,
    once: true,
    prepare: async (workspace) => ({
      ours: side(await tenfoldFile(workspace)),
      peer: side(await incidentsFile(workspace)),
      format,
    }),
  };
}

export const scaleRows: Benchmark[] = [
  {
    id: "start-up",
    job: "`ebbline run` on 100 events, beyond starting Node",
    limit: 150,
    async prepare(workspace) {
      const file = await csvFile(workspace, "accounts", { events: 100, entities: 20 });
      return {
        async ours() {
          const bare = await timed(() => node(["--eval", ""]));
          const run = await timed(() => node([EBBLINE, "run", file, "--model", "accounts"]));
          return { cost: run.cost - bare.cost };
        },
      };
    },
  },
  tenfoldRow("tenfold-time", "Replay 50M events of 10M entities: time for each event", (file) => () => {
    const startMs = performance.now();
    const { events } = ebblineRun(file, "accounts");
    return { cost: (performance.now() - startMs) / events };
  }),
  tenfoldRow(
    "tenfold-memory",
    "The same: peak resident memory for each entity, the file's events included",
    (file) => () => {
      const { peakBytes, entities } = ebblineRunWithPeak(file, "accounts");
      return { cost: peakBytes / entities };
    },
    inUnits(" bytes"),
  ),
];
