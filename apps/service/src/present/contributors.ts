import type { ContributorPage } from "@ebbline/engine/shard";
import { table } from "./table.ts";
import { safeText } from "./terminal.ts";
import { amount, moment } from "./values.ts";

export function contributorsText(name: string, { score, events, next }: ContributorPage): string {
  if (events.length === 0) return `No event is left in ${safeText(name)}.`;
  const hasIds = events.some(({ id }) => id !== undefined);
  const shown = [...new Set(events.flatMap(({ fields }) => Object.keys(fields)))];
  const rows = events.map(({ time, type, id = "", weight, contribution, fields }) => [
    moment(time),
    type,
    ...(hasIds ? [id] : []),
    amount(weight),
    amount(contribution),
    score > 0 ? `${Math.round((100 * contribution) / score)}%` : "-",
    ...shown.map((field) => (Object.hasOwn(fields, field) ? textOf(fields[field]) : "")),
  ]);
  const headings = ["time", "type", ...(hasIds ? ["id"] : []), "weight>", "left>", "share>", ...shown];
  const more = next === null ? "" : "\n  … and more. Raise --top to see them.";
  return `What makes up ${safeText(name)}\n${table(headings, rows)}${more}`;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
