import { type FlagPage, instantOf, type Model, named, type QueryArgs, type TopPage } from "@ebbline/engine/shard";
import type { Replay } from "./replay.ts";

/** What `run` reports. `at` is null when there was no event to take a time from. */
export interface Summary {
  at: string | null;
  events: number;
  skipped: number;
  /** Rows left out by `--skip-bad-rows`, and repeats of an event id. Unset when there were none. */
  bad?: number;
  duplicates?: number;
  entities: number;
  top: Record<string, TopPage["top"]>;
  flags: Record<string, { count: number; raises: number; entities: FlagPage["entities"] }>;
  desires?: Record<string, { firings: number }>;
}

export type SummaryOptions = Pick<QueryArgs<"top">, "score" | "group" | "over" | "min"> & { top: number };

export async function summarize(replay: Replay, options: SummaryOptions): Promise<Summary> {
  const { top: k, group, over, min } = options;
  const { model, totals } = replay;
  const top = rankedScores(model, options).map(async (score) => {
    const page = await replay.query("top", { score, k, group, over, min });
    return [score, page.top] as const;
  });
  const flags = model.flags.map(async ({ name }) => {
    const { count, entities } = await replay.query("flag", { name, k });
    return [name, { count, raises: replay.countOf(name, "raised"), entities }] as const;
  });
  const [tops, flagLists] = await Promise.all([Promise.all(top), Promise.all(flags)]);
  const desires = model.desires.map(({ name }) => [name, { firings: replay.countOf(name, "fired") }] as const);
  return {
    at: replay.hasTime ? instantOf(replay.atMs) : null,
    events: totals.events,
    skipped: totals.skipped,
    bad: totals.bad || undefined,
    duplicates: totals.duplicates || undefined,
    entities: totals.entities,
    top: Object.fromEntries(tops),
    flags: Object.fromEntries(flagLists),
    desires: desires.length > 0 ? Object.fromEntries(desires) : undefined,
  };
}

/** Every score that the options make sense for. If there is none, the first, whose query then says what is wrong. */
function rankedScores({ scores }: Model, { score, group, over }: SummaryOptions): string[] {
  if (score !== undefined) return [score];
  const fitting = scores.filter(({ name, groupBy }) => name !== over && (group === undefined || groupBy !== undefined));
  const isAsked = group !== undefined || over !== undefined;
  return fitting.length === 0 && isAsked ? [named("score", scores).name] : fitting.map(({ name }) => name);
}
