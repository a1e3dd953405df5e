import type { Summary } from "../replay/summary.ts";
import { table } from "./table.ts";
import { amount, count, counted, moment } from "./values.ts";

export function summaryText(summary: Summary): string {
  const left = [
    summary.skipped > 0 && `${counted(summary.skipped, "row")} skipped`,
    summary.bad && `${counted(summary.bad, "bad row")} left out`,
    summary.duplicates && `${counted(summary.duplicates, "repeat")} left out`,
  ].filter(Boolean);
  const read = `${counted(summary.events, "event")} about ${counted(summary.entities, "entity", "entities")}`;
  const when = summary.at === null ? "" : `, as of ${moment(summary.at)} UTC`;
  return [
    `${read}${when}${left.length > 0 ? ` (${left.join(", ")})` : ""}`,
    ...Object.entries(summary.top).map(([name, top]) => topText(name, top)),
    ...Object.entries(summary.flags).map(([name, flag]) => flagText(name, flag)),
    ...Object.entries(summary.desires ?? {}).map(
      ([name, desire]) =>
        `Desire ${name}: ${counted(desire.firings, "firing")}${desire.firings > 0 ? " (--transitions lists them)" : ""}`,
    ),
  ].join("\n\n");
}

function topText(name: string, top: Summary["top"][string]): string {
  if (top.length === 0) return `Top by ${name}: no entity has a positive score`;
  const byTrend = top[0].trend !== undefined;
  const rows = top.map(({ entity, score, trend }, index) => [
    String(index + 1),
    entity,
    amount(score),
    ...(trend === undefined ? [] : [amount(trend)]),
  ]);
  return `Top by ${byTrend ? "the trend of " : ""}${name}\n${table(["#>", "entity", "score>", ...(byTrend ? ["trend>"] : [])], rows)}`;
}

function flagText(name: string, { count: raised, raises, entities }: Summary["flags"][string]): string {
  const heading = `Flag ${name}: ${count(raised)} raised, ${counted(raises, "raise")} in all`;
  if (entities.length === 0) return heading;
  const rows = entities.map(({ entity, since, until }) => [
    entity,
    moment(since),
    until === null ? "-" : moment(until),
  ]);
  const more = raised > entities.length ? `\n  and ${count(raised - entities.length)} more` : "";
  return `${heading}\n${table(["entity", "since", "clears"], rows)}${more}`;
}
