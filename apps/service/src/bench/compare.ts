import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { InputError } from "@ebbline/engine/shard";
import { median } from "d3-array";
import { Progress } from "../present/progress.ts";
import type { Figures, Trial, TrialResult } from "./trial.ts";

/** What `bench --json` prints. */
export interface BenchReport {
  cores: number;
  events: number;
  entities: number;
  runs: number;
  sameAnswer: boolean;
  /** Medians, by rising number of workers. A speed-up is over the first. */
  results: (Figures & {
    workers: number;
    replaySpeedUp: number;
    ingestSpeedUp: number;
    moreWorkersThanCores: boolean;
  })[];
}

/** Measures the worker counts in turns, so that a busy spell on the machine does not fall on one of them alone. */
export async function compareWorkerCounts(
  counts: number[],
  runs: number,
  job: Omit<Trial, "workers">,
  run: (trial: Trial) => Promise<TrialResult> = inOwnProcess,
): Promise<BenchReport> {
  const trials: TrialResult[][] = counts.map(() => []);
  const progress = new Progress();
  try {
    for (let turn = 0; turn < runs * counts.length; turn++) {
      progress.update("Measuring", turn / (runs * counts.length));
      trials[turn % counts.length].push(await run({ ...job, workers: counts[turn % counts.length] }));
    }
  } finally {
    progress.stop();
  }

  const cores = availableParallelism();
  const [{ events, entities, answer }] = trials[0];
  const medians = trials.map(medianFigures);
  const results = medians.map((figures, index) => ({
    workers: counts[index],
    moreWorkersThanCores: counts[index] > cores,
    replaySpeedUp: figures.replayEventsPerSecond / medians[0].replayEventsPerSecond,
    ingestSpeedUp: figures.ingestEventsPerSecond / medians[0].ingestEventsPerSecond,
    ...figures,
  }));
  return {
    cores,
    events,
    entities,
    runs,
    sameAnswer: trials.flat().every((trial) => trial.answer === answer),
    results,
  };
}

function medianFigures(trials: TrialResult[]): Figures {
  const medians = { ...trials[0].figures };
  for (const name of Object.keys(medians) as (keyof Figures)[]) {
    medians[name] = Number(median(trials, ({ figures }) => figures[name]));
  }
  return medians;
}

function inOwnProcess(trial: Trial): Promise<TrialResult> {
  return new Promise((resolve, reject) => {
    const args = [...process.execArgv, process.argv[1], "bench-trial", JSON.stringify(trial)];
    const child = execFile(process.execPath, args, (error, stdout, stderr) => {
      process.off("exit", stop);
      if (!error) resolve(JSON.parse(stdout));
      else if (error.code === 2) reject(new InputError("bad_usage", stderr.trim()));
      else
        reject(
          new Error(
            `The run with --workers ${trial.workers} failed. ${stderr.trim() || `It was ended by ${error.signal}.`}`,
          ),
        );
    });
    const stop = (): boolean => child.kill("SIGKILL");
    process.once("exit", stop);
  });
}
