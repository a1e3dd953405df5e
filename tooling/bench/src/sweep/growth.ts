import { type Benchmark, type Side, timed } from "../harness/benchmark.ts";
import { formatTime } from "../harness/figures.ts";
import type { Workspace } from "../harness/workspace.ts";
import { GROWTH_TARGET } from "../rows/scale.ts";

const SMALL = 100;

/** A job that can be set up at any size. */
export interface SizedJob {
  id: string;
  job: string;
  /** In events, at scale 1. */
  size: number;
  /** Whether the job is to go through everything, so that its time is shown for each event. */
  isLinear: boolean;
  /** How many times to do it in a run. Default: once. */
  repeats?: number;
  setUp(workspace: Workspace, size: number): (() => unknown) | Promise<() => unknown>;
}

/** Sets a job against itself at a tenth of the size, and notes what it takes on 100 events. */
export function growthRow({ id, job, size, isLinear, repeats = 1, setUp }: SizedJob): Benchmark {
  const sideOf = async (workspace: Workspace, events: number, divisor: number): Promise<Side> => {
    const work = await setUp(workspace, events);
    return async () => {
      const { cost } = await timed(async () => {
        for (let repeat = 0; repeat < repeats; repeat++) await work();
      });
      return { cost: cost / repeats / divisor };
    };
  };
  return {
    id: `sweep-${id}`,
    job: isLinear ? `${job}, for each event` : job,
    peer: "a tenth of the size",
    target: GROWTH_TARGET,
    async prepare(workspace) {
      const small = await workspace.within(async (inner) => (await sideOf(inner, SMALL, 1))());
      const [large, tenth] = [size, size / 10].map((events) => Math.max(SMALL, workspace.sized(events)));
      return {
        ours: await sideOf(workspace, large, isLinear ? large : 1),
        peer: await sideOf(workspace, tenth, isLinear ? tenth : 1),
        note: () => `${formatTime(small.cost)} on ${SMALL} events, cold`,
      };
    },
  };
}
