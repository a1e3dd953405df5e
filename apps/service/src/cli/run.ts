import { didYouMean, type EntityState, InputError } from "@ebbline/engine/shard";
import { entityText } from "../present/entity.ts";
import { summaryText } from "../present/summary.ts";
import { print, printJson } from "../present/terminal.ts";
import { checkOutputs, writeLines } from "../replay/outputs.ts";
import type { Replay } from "../replay/replay.ts";
import { summarize } from "../replay/summary.ts";
import { withReplay } from "../replay/with-replay.ts";
import type { RunOptions } from "./run-options.ts";

export async function run(files: string[], options: RunOptions): Promise<void> {
  await checkOutputs([options.out, options.transitions], [...files, options.model]);
  await withReplay(files, { ...options, keepsTransitions: options.transitions !== undefined }, async (replay) => {
    const summary = await summarize(replay, options);
    const entity = options.entity === undefined ? undefined : await entityOf(replay, options.entity);
    if (options.out !== undefined) await writeLines(options.out, replay.lines("entities"));
    if (options.transitions !== undefined) await writeLines(options.transitions, replay.lines("transitions"));
    if (options.json) printJson({ ...summary, entity });
    else print(entity ? entityText(entity, summary.at) : summaryText(summary));
  });
}

async function entityOf(replay: Replay, id: string): Promise<EntityState> {
  const [entity] = await replay.query("entities", { entities: [id] });
  if (entity) return entity;
  const { entities } = await replay.query("search", { text: id.slice(0, 3), k: 1000 });
  const why = "It has no events by then, or they have all faded and it is forgotten.";
  throw new InputError("unknown_entity", `There is no entity ${JSON.stringify(id)}. ${why}${didYouMean(id, entities)}`);
}
