import { setTimeout } from "node:timers/promises";
import { ebblineRun, type RunResult } from "../ebbline/cli.ts";
import { ingestRequests, Server } from "../ebbline/server.ts";
import { type Benchmark, type Side, timed } from "../harness/benchmark.ts";
import { inUnits } from "../harness/figures.ts";
import type { Workspace } from "../harness/workspace.ts";
import { csvFile } from "../streams/formats.ts";
import { idOf, type Preset, type Row, rowsOf } from "../streams/streams.ts";

const PRESETS = ["velocity", "hot", "companion"] as const;
const IDLE_MS = 5000;
/** Long enough for the snapshot, indexing and collections that follow a load. */
const SETTLE_MS = 30_000;

function workOf({ events, flags, desires = {} }: RunResult): number {
  // Every raise has had its clear, unless it is still raised.
  const flagged = Object.values(flags).reduce((sum, { raises, count }) => sum + 2 * raises - count, 0);
  return Object.values(desires).reduce((sum, { firings }) => sum + firings, events + flagged);
}

async function replayOf(workspace: Workspace, preset: Preset): Promise<Side> {
  const file = await csvFile(workspace, preset, { events: workspace.sized(2e6), entities: workspace.sized(4e5) });
  return async () => {
    const { cost, answer } = await timed(() => ebblineRun(file, preset));
    return { cost: cost / workOf(answer as RunResult) };
  };
}

function replayRow(preset: Preset): Benchmark {
  return {
    id: `preset-${preset}`,
    job: `Replay 2M rows with \`${preset}\`, for each event or transition`,
    peer: "`accounts`",
    target: 1 / 3,
    cold: true,
    prepare: async (workspace) => ({
      ours: await replayOf(workspace, preset),
      peer: await replayOf(workspace, "accounts"),
    }),
  };
}

/** One row for each entity, with no time, so that each happens as it arrives. */
function* liveRows(preset: Preset, entities: number): Generator<Row> {
  for (const { time: _, ...row } of rowsOf(preset, { events: entities, entities, spread: "in-turn" })) yield row;
}

function stateRow(preset: Preset): Benchmark {
  return {
    id: `state-${preset}`,
    job: `State for each entity with \`${preset}\`, by the service's own count, after 1M rows`,
    once: true,
    prepare: (workspace) => ({
      format: inUnits(" bytes"),
      async ours() {
        const server = await Server.start(workspace, preset);
        await server.ingest(ingestRequests(liveRows(preset, workspace.sized(1e6))));
        return { cost: (await server.metric("ebbline_state_bytes")) / (await server.metric("ebbline_entities")) };
      },
    }),
  };
}

const waitingRow: Benchmark = {
  id: "desires-waiting",
  job: "CPU of a service with 1M waiting desires, between firings",
  limit: 1,
  async prepare(workspace) {
    const server = await Server.start(workspace, "companion");
    await server.ingest(ingestRequests(liveRows("companion", workspace.sized(1e6))));
    const { desires } = await server.call<{ desires: Record<string, { next: string | null }> }>(
      "GET",
      `/v1/entities/${idOf(0)}`,
    );
    if (!desires.reachOut.next) throw new Error("No desire is waiting.");
    await setTimeout(SETTLE_MS);
    const cpuMs = async (): Promise<number> => 1000 * (await server.metric("process_cpu_seconds_total"));
    return {
      format: inUnits("% of a core"),
      async ours() {
        const beforeMs = await cpuMs();
        await setTimeout(IDLE_MS);
        return { cost: (100 * ((await cpuMs()) - beforeMs)) / IDLE_MS };
      },
    };
  },
};

export const presetRows = [...PRESETS.map(replayRow), ...PRESETS.map(stateRow), waitingRow];
