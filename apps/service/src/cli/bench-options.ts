import type { Command } from "commander";
import { wholeNumber } from "./arguments.ts";
import { addFileOptions } from "./file-options.ts";
import { addModelOptions } from "./model-options.ts";
import type { ReplayOptions } from "./replay-options.ts";

export interface BenchOptions extends Omit<ReplayOptions, "workers"> {
  workers?: number[];
  runs: number;
  events: number;
  entities?: number;
  data?: string;
}

export function declareBench(program: Command): void {
  const workerCounts = (text: string): number[] => text.split(",").map((part) => wholeNumber(1, 256)(part.trim()));
  const command = program
    .command("bench")
    .description("measure throughput, latency and memory on this machine, for each number of workers")
    .argument("[files...]", "events to measure with (default: a stream generated for the model)")
    .option("--workers <list>", "such as 1,2,4 (default: doubling up to the number of cores)", workerCounts)
    .option("--runs <n>", "how many times to measure each; the median is shown", wholeNumber(1, 100), 3)
    .option("--events <n>", "rows in the generated stream", wholeNumber(1, 100_000_000), 1_000_000)
    .option("--entities <n>", "entities in it (default: one for every 5 rows)", wholeNumber(1, 100_000_000))
    .option("--data <dir>", "a folder on the disk to measure; nothing is left in it (default: the temporary folder)")
    .option("--seed <n>", "decides the stream and the desires' draws (default: 0)", wholeNumber(0, 2 ** 32 - 1))
    .option("--json", "print JSON in place of the table and chart");
  addFileOptions(addModelOptions(command)).action(async (files: string[], options: BenchOptions) => {
    await (await import("./bench.ts")).bench(files, options);
  });

  // How `bench` starts each measurement in a process of its own.
  program
    .command("bench-trial", { hidden: true })
    .argument("<json>")
    .action(async (json: string) => {
      const { runTrial } = await import("../bench/trial.ts");
      process.stdout.write(JSON.stringify(await runTrial(JSON.parse(json))));
    });
}
