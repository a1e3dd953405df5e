import { type BatchMapper, foldName, likeliest, matchName, positionNamed, quoteCell } from "@ebbline/engine/shard";
import { type Header, looksLikeData } from "./csv/find-header.ts";
import { FormatError } from "./format-error.ts";

const LISTED_COLUMNS = 60;
const LIKELY = {
  entity: /entity|account|customer|user|client|company|device|machine|host|service|name$|id$/i,
  time: /time|date|datum|(?:^|[^a-z])(?:at|on|ts|when)$|created|start|end/i,
};

const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}(?:$|[T ,])/;
const DATE_ALONE = /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}$|^[^:]*\p{L}{3}[^:]*\d{4}$/u;
const CLOCK = /^\d\d?:\d\d(?::\d\d)? ?(?:[ap]m)?$/i;
const NO_HEADER = "If the first row is data, add --no-header, and name columns by position: column1, column2.";
const WRAPPED_LIST = "If the events are a list inside this one object, take the list out first, as `jq .KEY` does.";

type Role = keyof typeof LIKELY;
type Has = (field: string) => boolean;

/** The columns without which an input can make no event, and what to tell someone whose input lacks them. */
export class NeededColumns {
  /** Every column that the model may read. */
  readonly fields: readonly string[];
  /** For each mapping and each part of the role, the columns of which any one will do. */
  readonly #roles: Record<Role, string[][][]>;
  readonly #mayBeNow: boolean;

  /** A request's events `mayBeNow`, and need no time. */
  constructor(mapper: BatchMapper, source: string | undefined, { mayBeNow = false } = {}) {
    this.fields = mapper.fields;
    this.#roles = { entity: mapper.entityFields(source).map((fields) => [fields]), time: mapper.timeFields(source) };
    this.#mayBeNow = mayBeNow;
  }

  areIn(names: readonly string[]): boolean {
    return this.#missing((field) => hasColumn(names, field)).length === 0;
  }

  /** Throws if a header lacks them, or is no header. */
  checkHeader({ layout: { names }, firstRow }: Header): void {
    const has: Has = (field) => hasColumn(names, field);
    const missing = this.#missing(has);
    const timeField = this.#lacks("time", has);
    // A table with dates in a column that nothing reads is wrongly mapped, far more often than it is meant for now.
    const isRead = (position: number): boolean => this.fields.some((field) => matchName(field, [names[position]]));
    if (this.#mayBeNow && timeField !== undefined && firstRow.some((cell, at) => DATE.test(cell) && !isRead(at))) {
      missing.push({ role: "time", field: timeField });
      throw explain(
        missing,
        names,
        firstRow,
        `If these events happen now, add an empty column ${quoteCell(timeField)}.`,
      );
    }
    if (missing.length > 0) throw explain(missing, names, firstRow, names.some(looksLikeData) ? NO_HEADER : "");
    // Columns that go by position are always there, and a row of data would be lost as their header.
    const eaten = this.#roles.time
      .flat(2)
      .map((field) => names[positionNamed(field)] ?? "")
      .find(looksLikeData);
    if (eaten !== undefined) throw new FormatError(`the time's column is headed ${quoteCell(eaten)}. ${NO_HEADER}`);
  }

  /** Throws if rows with no header, which have `names` between them, lack them. */
  checkRows(rows: number, names: readonly string[], has: Has): void {
    const missing = this.#missing(has);
    if (missing.length > 0) throw explain(missing, names, [], rows === 1 ? WRAPPED_LIST : "");
  }

  #missing(has: Has): { role: Role; field: string }[] {
    const roles: Role[] = this.#mayBeNow ? ["entity"] : ["entity", "time"];
    return roles.flatMap((role) => {
      const field = this.#lacks(role, has);
      return field === undefined ? [] : [{ role, field }];
    });
  }

  /** A column that the first mapping lacks, if every mapping lacks one. */
  #lacks(role: Role, has: Has): string | undefined {
    const lacked = this.#roles[role].map((parts) => parts.find((any) => any.length > 0 && !any.some(has))?.[0]);
    return lacked.includes(undefined) ? undefined : lacked[0];
  }
}

function explain(
  missing: { role: Role; field: string }[],
  names: readonly string[],
  firstRow: string[],
  advice: string,
): FormatError {
  const lacks = missing.map(({ role, field }) => `${quoteCell(field)} for the ${role}`).join(", and no ");
  const flags = missing.flatMap(({ role, field }) => {
    const columns = (role === "time" && field === role && timeColumns(names, firstRow)) || [
      suggest(role, field, names),
    ];
    return columns.map((name) => `--${role}-field ${shellWord(name)}`);
  });
  const keys = missing.map(({ role }) => `input.${role}`).join(" and ");
  const fix = `Say which to use, as in ${flags.join(" ")} (${keys} in a model).`;
  return new FormatError(`there is no column ${lacks}. ${listColumns(names)} ${fix} ${advice}`.trimEnd());
}

function hasColumn(names: readonly string[], field: string): boolean {
  return matchName(field, names) !== undefined || names[positionNamed(field)] !== undefined;
}

export function listColumns(names: readonly string[]): string {
  const more = names.length > LISTED_COLUMNS ? ` and ${names.length - LISTED_COLUMNS} more` : "";
  if (names.length === 0) return "There are no columns.";
  return `The columns are ${names.slice(0, LISTED_COLUMNS).map(quoteCell).join(", ")}${more}.`;
}

/** A date and the time of day beside it, if a row has them. Advising the date alone would put every event at midnight. */
function timeColumns(names: readonly string[], row: string[]): string[] | undefined {
  const date = row.findIndex((cell, at) => DATE_ALONE.test(cell) && CLOCK.test(row[at + 1]));
  return date < 0 || names.some(looksLikeData) ? undefined : names.slice(date, date + 2);
}

/** For a name that someone typed, the one it is a slip for; or else the first that sounds the part. */
function suggest(role: Role, field: string, names: readonly string[]): string {
  const meant = foldName(field) === role ? undefined : likeliest(field, names);
  return meant ?? names.find((name) => LIKELY[role].test(name)) ?? "NAME";
}

/** A column's name in a command that someone may paste. */
function shellWord(name: string): string {
  if (/^[\w.]+$/.test(name)) return name;
  return /^[\p{L}\p{N} _.,()/#%-]{1,80}$/u.test(name) ? `"${name}"` : "NAME";
}

/** How to give the model a field that the files call something else. */
export function adviseField(field: string, names: readonly string[]): string {
  const near = likeliest(field, names) ?? "COLUMN";
  const other = /^[a-z_]\w*$/i.test(near) ? near : `field(${shellWord(near) === "NAME" ? '"NAME"' : `"${near}"`})`;
  return `Correct the name, or derive it, as in --field '${/^\w+$/.test(field) ? field : "NAME"}=${other}'.`;
}
