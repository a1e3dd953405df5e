import type { Cause, Value, WhyAnswer, WhyPlan } from "@ebbline/engine/shard";
import { table } from "./table.ts";
import { safeText } from "./terminal.ts";
import { amount, count, counted, lagText, moment } from "./values.ts";

/** The outcome that an answer is about. */
export interface Explained {
  type: string;
  time: string;
  /** Unset: everyone. */
  entities?: readonly string[];
  fields?: Record<string, Value>;
}

type Column = [heading: string, cell: (cause: Cause, rank: number) => string];

export function causesText(outcome: Explained, answer: Pick<WhyAnswer, "causes" | "unexplained" | "plan">): string {
  const { causes, unexplained, plan } = answer;
  const whose = outcome.entities ? ` for ${outcome.entities.join(", ")}` : "";
  const shown = outcome.fields ? ` (${fieldsText(outcome.fields)})` : "";
  const columns = columnsOf(outcome, causes, plan !== undefined);
  const rows = causes.map((cause, at) => columns.map(([, cell]) => cell(cause, at + 1)));
  return [
    safeText(`${outcome.type}${whose} at ${moment(outcome.time)} UTC${shown}`),
    rows.length > 0
      ? table(
          columns.map(([heading]) => heading),
          rows,
        )
      : "  No earlier event explains it.",
    ...(unexplained === undefined || rows.length === 0 ? [] : [`  Unexplained: ${percent(unexplained)}`]),
    ...(plan ? [planText(plan)] : []),
  ].join("\n");
}

/** Only the columns that have something to say. */
function columnsOf({ time, entities }: Explained, causes: Cause[], explain: boolean): Column[] {
  const only = (wanted: boolean, ...columns: Column[]): Column[] => (wanted ? columns : []);
  const factor = (name: keyof Cause["factors"]): Column => [`${name}>`, ({ factors }) => amount(factors[name])];
  return [
    ["#>", (_, rank) => String(rank)],
    ["score>", ({ score }) => amount(score)],
    ...only(causes[0]?.share !== undefined, ["share>", ({ share = 0 }) => percent(share)]),
    ...only(explain, factor("weight"), factor("kernel"), factor("link"), factor("rule")),
    ["before>", (cause) => lagText(Date.parse(time) - Date.parse(cause.time))],
    ...only(
      causes.some(({ entity }) => entities?.length !== 1 || entity !== entities[0]),
      ["entity", ({ entity }) => entity],
    ),
    ["type", ({ type }) => type],
    [
      "features",
      ({ features, links }) =>
        (links?.map((link) => `${link.feature} ${amount(link.strength)}`) ?? features).join(", "),
    ],
    ...only(
      causes.some((cause) => cause.fields),
      ["fields", ({ fields = {} }) => fieldsText(fields)],
    ),
  ];
}

function planText({ segments, scanned, pruned, eventsScored, stoppingBound, shards }: WhyPlan): string {
  const work = `${count(scanned)} scanned, ${count(pruned)} pruned; ${counted(eventsScored, "event")} scored`;
  const bound = stoppingBound === null ? "" : `; stopping bound ${amount(stoppingBound)}`;
  const byShard =
    shards.length > 1
      ? ` (scanned by shard: ${shards.map((shard) => `${shard.scanned}/${shard.segments}`).join(", ")})`
      : "";
  return `  Plan: ${counted(segments, "segment")} in the window, ${work}${bound}${byShard}`;
}

function fieldsText(fields: Record<string, Value>): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}
