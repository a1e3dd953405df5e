import { alikeRows } from "../../expressions/alike-rows.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import { fieldsOf } from "../../expressions/term.ts";
import { isBlank, itemsOf, textOf } from "../../expressions/values.ts";
import type { Value } from "../../model/model.ts";
import { foldName, withoutField } from "../../table/names.ts";
import { scratch } from "../../table/scratch.ts";
import type { Dictionary } from "../dictionary.ts";
import type { RowColumn } from "../draft.ts";
import { DEFAULT_TYPE, LABEL } from "../layout.ts";
import { EVENT_LIMITS } from "../limits.ts";
import { type Bound, type BoundInput, orElse } from "./bound-input.ts";
import { evaluateText, evaluateTyped, type RowReader } from "./row-reader.ts";

const FEW_ROWS = 4;
const UNKNOWN = -1;

/** One of an event's labels: the columns that it depends on, and how a row gives it. */
interface Label {
  position: number;
  fields: string[];
  valueAt(reader: RowReader, row: number): Value | undefined;
  /** Set if the label is a field as it stands, whose bytes can be copied. */
  copies?: string;
}

/** Turns the type, features, shown fields and attributes of a mapping's rows into codes of a dictionary. */
export class LabelMapper {
  readonly #labels: Label[] = [];

  constructor({ type, features, shown, attrs, mapping }: BoundInput) {
    this.#add(LABEL.type, [type], typeOf);
    this.#add(LABEL.features, features, featuresOf);
    for (const [index, part] of [...attrs, ...shown].entries()) {
      if (part) this.#addStored(LABEL.firstAttr + index, part, mapping.drop);
    }
  }

  map(reader: RowReader, rows: Uint32Array, dictionary: Dictionary): RowColumn<Uint32Array> {
    if (rows.length === 0) return { values: rows, width: 0 };
    // A label with none of its columns in the table is the same for every row, and mostly not there at all.
    const labels = this.#labels.filter(
      ({ fields, valueAt }) => fields.some((field) => reader.table.column(field)) || isEverGiven(valueAt, reader, rows),
    );
    const width = (labels.at(-1)?.position ?? -1) + 1;
    const column = { values: scratch(Uint32Array, reader.table.length * width), width };
    for (const label of labels) fillCodes(column, label, reader, rows, dictionary);
    return column;
  }

  #addStored(position: number, part: Bound, drop: string[]): void {
    const field = part.term.kind === "field" ? part.term.name : undefined;
    // `show: [user]` must not bring back `drop: [user.email]`.
    const paths = fieldsOf(part.term).flatMap((source) => pathsInside(source, drop));
    const storedValueOf = ([{ term }]: Bound[], reader: RowReader, row: number): Value | undefined => {
      const value = reader.read(row, term, evaluateTyped);
      return isBlank(value) ? undefined : paths.reduce<Value>(withoutField, value);
    };
    this.#add(position, [part], storedValueOf, field);
  }

  #add(
    position: number,
    parts: Bound[],
    valueOfParts: (parts: Bound[], reader: RowReader, row: number) => Value | undefined,
    copies?: string,
  ): void {
    if (parts.length === 0) return;
    // No row has to give a label, so a table without its field lacks nothing.
    const optional = parts.map(({ term, name }) => ({ term: term.kind === "field" ? orElse(term, null) : term, name }));
    const fields = [...new Set(parts.flatMap(({ term }) => fieldsOf(term)))];
    this.#labels.push({ position, fields, copies, valueAt: (reader, row) => valueOfParts(optional, reader, row) });
  }
}

/** Those of `paths` that lie inside a field, as seen from it. */
function pathsInside(field: string, paths: string[]): string[] {
  const within = `${foldName(field)}.`;
  return paths.map(foldName).flatMap((path) => (path.startsWith(within) ? [path.slice(within.length)] : []));
}

function isEverGiven(valueAt: Label["valueAt"], reader: RowReader, rows: Uint32Array): boolean {
  return valueAt(reader, rows[0]) !== undefined || reader.bad.has(rows[0]);
}

function fillCodes(
  { values, width }: RowColumn<Uint32Array>,
  { position, fields, valueAt, copies }: Label,
  reader: RowReader,
  rows: Uint32Array,
  dictionary: Dictionary,
): void {
  const alike = rows.length > FEW_ROWS ? alikeRows(reader.table, fields) : undefined;
  const knownCodes = scratch(Int32Array, alike?.length ?? 0).fill(UNKNOWN);
  const column = copies === undefined ? undefined : reader.table.column(copies);
  const cells = column?.utf8();
  for (let at = 0; at < rows.length; at++) {
    if (alike) at = copyKnownCodes(knownCodes, alike, values, width, position, rows, at);
    if (at === rows.length) break;
    const row = rows[at];
    const code = cells
      ? dictionary.addCell(cells, row, column?.untyped === true)
      : dictionary.add(valueAt(reader, row));
    if (alike && !reader.bad.has(row)) knownCodes[alike[row]] = code;
    values[row * width + position] = code;
  }
}

/** Returns where among `rows` it met one whose value has no code yet. */
function copyKnownCodes(
  knownCodes: Int32Array,
  alike: Uint32Array,
  values: Uint32Array,
  width: number,
  position: number,
  rows: Uint32Array,
  from: number,
): number {
  let at = from | 0;
  for (; at < rows.length; at++) {
    const row = rows[at];
    const code = knownCodes[alike[row]];
    if (code === UNKNOWN) break;
    values[row * width + position] = code;
  }
  return at;
}

function typeOf([{ term }]: Bound[], reader: RowReader, row: number): string | undefined {
  const type = reader.read(row, term, evaluateText);
  return type === DEFAULT_TYPE ? undefined : type;
}

function featuresOf(parts: Bound[], reader: RowReader, row: number): string[] | undefined {
  const features = new Set<string>();
  for (const { term, name } of parts) {
    const value = reader.read(row, term, evaluate) ?? null;
    for (const item of itemsOf(value)) {
      const text = textOf(item).trim();
      if (text !== "") features.add(name === "features" ? text : `${name}:${text}`);
    }
    if (features.size > EVENT_LIMITS.features) {
      const problem = `gives the event ${features.size} features. The most is ${EVENT_LIMITS.features}.`;
      reader.bad.add(row, { field: name, value, problem });
    }
  }
  return features.size > 0 ? [...features] : undefined;
}
