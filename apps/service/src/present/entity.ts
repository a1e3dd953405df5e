import type { EntityState, FlagState } from "@ebbline/engine/shard";
import { table } from "./table.ts";
import { safeText } from "./terminal.ts";
import { amount, moment } from "./values.ts";

export function entityText({ entity, scores, flags, desires, attrs }: EntityState, at: string | null): string {
  const section = (headings: string[], rows: string[][]): string[] => (rows.length > 0 ? [table(headings, rows)] : []);
  return [
    `${safeText(entity)}${at === null ? "" : `, as of ${moment(at)} UTC`}`,
    ...section(
      ["score", "value>"],
      Object.entries(scores).map(([name, score]) => [name, amount(score)]),
    ),
    ...Object.entries(flags).map(([name, flag]) => flagText(name, flag)),
    ...section(
      ["desire", "value>", "fires next"],
      Object.entries(desires).map(([name, { value, next }]) => [
        name,
        amount(value),
        next === null ? "-" : moment(next),
      ]),
    ),
    ...section(
      ["attribute", "value"],
      Object.entries(attrs).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  ].join("\n\n");
}

function flagText(name: string, { since, until, conditions }: FlagState): string {
  const state =
    since === null ? "not raised" : `raised since ${moment(since)}${until === null ? "" : `, clears ${moment(until)}`}`;
  const rows = conditions.map(({ condition, holds }) => [holds ? "yes" : "no", condition]);
  return `Flag ${name}: ${state}\n${table(["holds", "condition"], rows)}`;
}
