import type { Workspace } from "./workspace.ts";

/** One run of one side. */
export interface Sample {
  /** Milliseconds, unless the match formats it as something else. Lower is always better. */
  cost: number;
  /** Must equal the other side's: numbers to nine digits, the rest exactly. */
  answer?: unknown;
}

export type Side = () => Sample | Promise<Sample>;

/** Two sides of one job, ready to be run in turns. */
export interface Match {
  ours: Side;
  /** Unset for a figure that is only reported. */
  peer?: Side;
  /** How to show a cost. Unset: as a time. */
  format?: (cost: number) => string;
  /** Anything else that the runs found, asked for after the last. */
  note?: () => string;
}

/** A row of a table in docs/performance.md. */
export interface Benchmark {
  /** Names the row in the table and on the command line. */
  id: string;
  job: string;
  peer?: string;
  /** The least `peer cost / our cost` that meets the target. */
  target?: number;
  /** A target that is no ratio: the most that our cost may be. */
  limit?: number;
  /** For a job too long to repeat. It is then run once, with no warm-up. */
  once?: boolean;
  /** Set for a job that starts a new process for each run, which a warm-up would not help. */
  cold?: boolean;
  prepare(workspace: Workspace): Match | Promise<Match>;
}

/** Times some work, whose result is the answer. */
export async function timed(work: () => unknown): Promise<Sample> {
  const startMs = performance.now();
  const answer = await work();
  return { cost: performance.now() - startMs, answer };
}
