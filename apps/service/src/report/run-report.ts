import type { EntityPage, RunReport } from "@ebbline/console/report";
import { contributorsOf, curveOf, type EntityState, type Trail } from "@ebbline/engine/shard";
import type { RunOptions } from "../cli/run-options.ts";
import { outlineOf } from "../present/outline.ts";
import type { Replay } from "../replay/replay.ts";
import type { Summary } from "../replay/summary.ts";
import { trailOf } from "../replay/trail.ts";
import type { Allowance } from "./allowance.ts";
import { writeReport } from "./write-report.ts";

const MOST_PAGES = 40;
const CURVE_POINTS = 300;
const CONTRIBUTORS = 10;
/** The lists may take this much of the room. The pages get the rest. */
const LISTS_SHARE = 0.4;

/** The summary's lists, and a page for the entities at the head of them. */
export function writeRunReport(
  path: string,
  files: string[],
  replay: Replay,
  summary: Summary,
  options: RunOptions,
): Promise<void> {
  return writeReport(path, files, replay, (allowance) => runReport(replay, summary, options, allowance));
}

async function runReport(
  replay: Replay,
  summary: Summary,
  options: RunOptions,
  allowance: Allowance,
): Promise<RunReport> {
  const { scores, desires } = outlineOf(replay.model);
  const { group, over } = options;
  const share = LISTS_SHARE / (Object.keys(summary.top).length + replay.model.flags.length);
  const rankings = Object.entries(summary.top).map(([score, top]) => ({
    score,
    group,
    over,
    top: allowance.take(top, `entities ranked by ${score}`, { share }),
  }));
  const flags = Object.entries(summary.flags).map(([name, flag]) => ({
    name,
    ...flag,
    entities: allowance.take(flag.entities, `entities flagged ${name}`, { share }),
  }));
  const lists = [...rankings.map(({ top }) => top), ...flags.map(({ entities }) => entities)];
  const ids = lists.length > 0 ? headsOf(lists) : (await replay.query("search", { k: MOST_PAGES })).entities;
  const entities = [...new Set(options.entity === undefined ? ids : [options.entity, ...ids])].slice(0, MOST_PAGES);
  const pages: EntityPage[] = [];
  for (const state of await replay.query("entities", { entities })) if (state) pages.push(await pageOf(replay, state));
  const firings = Object.entries(summary.desires ?? {}).map(([name, { firings: count }]) => ({ name, count }));
  return {
    command: "run",
    scores,
    desires,
    rankings,
    flags,
    firings,
    pages: allowance.take(pages, "pages for entities"),
  };
}

/** The first of each list, then the second of each, and so on. */
function headsOf(lists: { entity: string }[][]): string[] {
  return Array.from({ length: MOST_PAGES }, (_, place) => lists.flatMap((list) => list[place]?.entity ?? [])).flat();
}

async function pageOf(replay: Replay, state: EntityState): Promise<EntityPage> {
  const histories: EntityPage["histories"] = [];
  for (const { name } of replay.model.scores) {
    const trail = (await trailOf(replay, { entity: state.entity, score: name })) as Trail;
    histories.push({
      curve: curveOf(trail, { k: CURVE_POINTS }),
      events: contributorsOf(trail, { k: CONTRIBUTORS }).events,
    });
  }
  return { state, histories };
}
