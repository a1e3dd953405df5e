import {
  type BatchMapper,
  foldName,
  type Model,
  matchName,
  nearest,
  positionNamed,
  quoteCell,
} from "@ebbline/engine/shard";
import { FormatError } from "./format-error.ts";

const LISTED_COLUMNS = 60;
const LIKELY = {
  entity: /entity|account|customer|user|client|company|device|machine|host|service|name|id$/i,
  time: /time|date|datum|(?:^|[^a-z])(?:at|on|ts|when)$|created|start|end/i,
};

/** The columns without which an input can make no event, and what to tell someone whose input lacks them. */
export class NeededColumns {
  /** Every column that the model may read. */
  readonly fields: readonly string[];
  /** For each mapping: any one of its entity's columns will do, and all of its time's are needed. */
  readonly #entities: string[][];
  readonly #times: string[][];

  /** Without a `model`, no time is needed: a request's events may happen now. */
  constructor(mapper: BatchMapper, source: string | undefined, model?: Model) {
    this.fields = mapper.fields;
    this.#entities = mapper.entityFields(source);
    this.#times = (model?.inputs ?? []).map(({ time, fields }) =>
      time.fields.filter((field) => !fields.some(({ name }) => name === field)),
    );
  }

  areIn(names: readonly string[]): boolean {
    return this.#missing((field) => hasColumn(names, field)).length === 0;
  }

  /** Throws if a header lacks them. */
  check(names: readonly string[], hasHeader: boolean): void {
    const looksLikeData = hasHeader && names.some((name) => /^[\d\s:./,TZ+-]+$/.test(name));
    const advice = "If the first row is data, add --no-header, and name columns by position: column1, column2.";
    const error = this.errorFor(names, (field) => hasColumn(names, field), looksLikeData ? ` ${advice}` : "");
    if (error !== undefined) throw error;
  }

  errorFor(names: readonly string[], has: (field: string) => boolean, advice = ""): FormatError | undefined {
    const missing = this.#missing(has);
    if (missing.length === 0) return undefined;
    const lacks = missing.map(({ role, field }) => `${quoteCell(field)} for the ${role}`).join(", and no ");
    const flags = missing.map(({ role, field }) => `--${role}-field ${shellWord(suggest(role, field, names))}`);
    const keys = missing.map(({ role }) => `input.${role}`).join(" and ");
    const fix = `Say which to use, as in ${flags.join(" ")} (${keys} in a model).`;
    return new FormatError(`there is no column ${lacks}. ${listColumns(names)} ${fix}${advice}`);
  }

  #missing(has: (field: string) => boolean): { role: keyof typeof LIKELY; field: string }[] {
    if (this.#entities.length === 0) return [];
    const missing: { role: keyof typeof LIKELY; field: string }[] = [];
    if (!this.#entities.some((fields) => fields.length === 0 || fields.some(has))) {
      missing.push({ role: "entity", field: this.#entities[0][0] });
    }
    const times = this.#times.map((fields) => fields.find((field) => !has(field)));
    if (times[0] !== undefined && !times.includes(undefined)) missing.push({ role: "time", field: times[0] });
    return missing;
  }
}

function hasColumn(names: readonly string[], field: string): boolean {
  return matchName(field, names) !== undefined || names[positionNamed(field)] !== undefined;
}

export function listColumns(names: readonly string[]): string {
  const more = names.length > LISTED_COLUMNS ? ` and ${names.length - LISTED_COLUMNS} more` : "";
  if (names.length === 0) return "There are no columns.";
  return `The columns are ${names.slice(0, LISTED_COLUMNS).map(quoteCell).join(", ")}${more}.`;
}

/** For a name that someone typed, the nearest; for the default, the first that sounds the part. */
function suggest(role: keyof typeof LIKELY, field: string, names: readonly string[]): string {
  const likely = foldName(field) === role ? names.find((name) => LIKELY[role].test(name)) : nearest(field, names);
  return likely ?? "NAME";
}

/** A column's name in a command that someone may paste. */
export function shellWord(name: string): string {
  if (/^[\w.]+$/.test(name)) return name;
  return /^[\p{L}\p{N} _.,()/#%-]{1,80}$/u.test(name) ? `"${name}"` : "NAME";
}
