import { type ContributorPage, contributorsOf, didYouMean, type EntityState, InputError } from "@ebbline/engine/shard";
import { contributorsText } from "../present/contributors.ts";
import { entityText } from "../present/entity.ts";
import { summaryText } from "../present/summary.ts";
import { print, printJson } from "../present/terminal.ts";
import { feed } from "../replay/feed.ts";
import { checkOutputs, writeLines } from "../replay/outputs.ts";
import type { Replay } from "../replay/replay.ts";
import { summarize } from "../replay/summary.ts";
import { trailOf } from "../replay/trail.ts";
import type { ReplayWorkers } from "../replay/with-workers.ts";
import type { RunOptions } from "./run-options.ts";

export async function run(workers: ReplayWorkers, files: string[], options: RunOptions): Promise<void> {
  if (options.explain && options.entity === undefined) {
    throw new InputError("bad_usage", "--explain lists the events of one entity. Name it with --entity.");
  }
  await checkOutputs([options.out, options.transitions, options.report], [...files, options.model]);
  const replay = await feed(workers, files, { ...options, keepsTransitions: options.transitions !== undefined });
  const summary = await summarize(replay, options);
  const entity = options.entity === undefined ? undefined : await entityOf(replay, options.entity);
  const explained = entity && options.explain ? await explain(replay, entity.entity, options) : [];
  if (options.out !== undefined) await writeLines(options.out, replay.lines("entities"));
  if (options.transitions !== undefined) await writeLines(options.transitions, replay.lines("transitions"));
  if (options.report !== undefined) {
    await (await import("../report/run-report.ts")).writeRunReport(options.report, files, replay, summary, options);
  }
  if (options.json) printJson({ ...summary, entity, contributors: options.explain && Object.fromEntries(explained) });
  else print(entity ? entityText(entity, summary.at) : summaryText(summary));
  if (!options.json) for (const [name, page] of explained) print(`\n${contributorsText(name, page)}`);
}

async function explain(replay: Replay, entity: string, options: RunOptions): Promise<[string, ContributorPage][]> {
  const names = options.score === undefined ? replay.model.scores.map(({ name }) => name) : [options.score];
  const trails = await Promise.all(names.map((score) => trailOf(replay, { entity, score })));
  return trails.flatMap((trail) => (trail ? [[trail.score.name, contributorsOf(trail, { k: options.top })]] : []));
}

async function entityOf(replay: Replay, id: string): Promise<EntityState> {
  const [entity] = await replay.query("entities", { entities: [id] });
  if (entity) return entity;
  const { entities } = await replay.query("search", { text: id.slice(0, 3), k: 1000 });
  const why = "It has no events by then, or they have all faded and it is forgotten.";
  throw new InputError("unknown_entity", `There is no entity ${JSON.stringify(id)}. ${why}${didYouMean(id, entities)}`);
}
