import { writeFile } from "node:fs/promises";
import { type Learned, learn } from "@ebbline/engine/shard";
import { learnedModelText } from "../learning/learned-model.ts";
import { learnedText } from "../present/learned.ts";
import { Progress } from "../present/progress.ts";
import { note, print, printJson } from "../present/terminal.ts";
import { feed } from "../replay/feed.ts";
import { checkOutputs } from "../replay/outputs.ts";
import type { Replay } from "../replay/replay.ts";
import type { ReplayWorkers } from "../replay/with-workers.ts";
import type { LearnOptions } from "./learn-options.ts";

export async function learnFromFiles(workers: ReplayWorkers, files: string[], options: LearnOptions): Promise<void> {
  const { out, report } = options;
  // The model is not among the inputs to protect: writing over it is a natural way to keep it up to date.
  await checkOutputs([out], files);
  await checkOutputs([report], [...files, options.model, out]);
  const replay = await feed(workers, files, options);
  const learned = await learnWithProgress(replay);
  const { links, outcomes, notes } = learned;
  if (out !== undefined) {
    await writeFile(out, learnedModelText(replay.loaded, outcomes, out.toLowerCase().endsWith(".json")));
  }
  if (report !== undefined)
    await (await import("../report/learn-report.ts")).writeLearnReport(report, files, replay, learned);
  if (options.json) printJson({ links, outcomes: outcomes.map(({ links: _, ...rest }) => rest), notes });
  else print(learnedText(learned, options.all === true));
  if (out !== undefined) note(`Wrote ${out}${outcomes.length === 0 ? ", with nothing learned" : ""}.`);
}

async function learnWithProgress(replay: Replay): Promise<Learned> {
  const progress = new Progress();
  progress.update("Learning", 0);
  try {
    return await learn(replay.model, (args) => replay.query("learnStep", args), {
      onProgress: (done) => progress.update("Learning", done),
    });
  } finally {
    progress.stop();
  }
}
