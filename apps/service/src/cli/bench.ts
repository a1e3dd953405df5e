import { rmSync } from "node:fs";
import { mkdtemp, stat } from "node:fs/promises";
import { availableParallelism, constants, tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@ebbline/engine/shard";
import { compareWorkerCounts } from "../bench/compare.ts";
import { writeStream } from "../bench/generated-stream.ts";
import { loadModel } from "../model-file/load-model.ts";
import { benchText } from "../present/bench.ts";
import { note, print, printJson } from "../present/terminal.ts";
import type { BenchOptions } from "./bench-options.ts";

const DEFAULT_PRESET = "accounts";

export async function bench(files: string[], given: BenchOptions): Promise<void> {
  const needsModel = files.length === 0 && (given.model ?? given.halfLife ?? given.window) === undefined;
  const options = needsModel ? { ...given, model: DEFAULT_PRESET } : given;
  const { model } = await loadModel(options.model, options);
  await Promise.all(files.map(checkRereadable));

  const cores = availableParallelism();
  const counts = [...new Set(options.workers ?? doublingUpTo(cores))].sort((a, b) => a - b);
  const crowded = counts.filter((count) => count > cores);
  if (crowded.length > 0) {
    note(`More workers (${crowded.join(", ")}) than cores (${cores}): they take turns, so expect no gain from them.`);
  }

  const directory = await scratchDirectory(options.data ?? tmpdir());
  const generated = files.length === 0 ? join(directory, "generated.csv") : undefined;
  if (generated) await writeStream(generated, model, options);
  const report = await compareWorkerCounts(counts, options.runs, {
    files: generated ? [generated] : files,
    options,
    directory,
  }).catch((error) => {
    if (!generated || !(error instanceof InputError)) throw error;
    throw new InputError("bad_usage", `No stream can be generated for this model, so give it files. ${error.message}`);
  });

  if (options.json) printJson(report);
  else print(benchText(report));
  if (!report.sameAnswer)
    throw new Error("The worker counts gave different answers. That is a fault in Ebbline; please report it.");
}

function doublingUpTo(cores: number): number[] {
  return Array.from({ length: Math.ceil(Math.log2(cores)) + 1 }, (_, step) => Math.min(2 ** step, cores));
}

/** A file that is missing is reported when it is read. */
async function checkRereadable(file: string): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (file !== "-" && !found?.isFIFO()) return;
  throw new InputError(
    "bad_usage",
    `bench reads its events many times, and ${file} can be read only once. Save it to a file.`,
  );
}

/** A new folder, removed however the command ends. */
async function scratchDirectory(parent: string): Promise<string> {
  const directory = await mkdtemp(join(parent, "ebbline-bench-")).catch(() => {
    throw new InputError(
      "bad_usage",
      `${parent} cannot be written to. Give --data a folder that exists and is writable.`,
    );
  });
  process.once("exit", () => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  return directory;
}
