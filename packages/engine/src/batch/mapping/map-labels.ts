import { alikeRows } from "../../expressions/alike-rows.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import { fieldsOf, type Term } from "../../expressions/term.ts";
import { isBlank, itemsOf, textOf } from "../../expressions/values.ts";
import type { Value } from "../../model/model.ts";
import type { Dictionary } from "../dictionary.ts";
import type { RowColumn } from "../draft.ts";
import { DEFAULT_TYPE, LABEL, NO_LABEL } from "../layout.ts";
import { EVENT_LIMITS } from "../limits.ts";
import { type Bound, type BoundInput, orElse } from "./bound-input.ts";
import { evaluateText, evaluateTyped, type RowReader } from "./row-reader.ts";

const FEW_ROWS = 4;

/** One of the things in `LABEL`: the columns that it depends on, and how a row gives it. */
interface Label {
  position: number;
  fields: string[];
  valueAt(reader: RowReader, row: number): Value | undefined;
}

/** Turns the type, features, shown fields and attributes of a mapping's rows into codes of a dictionary. */
export class LabelMapper {
  readonly #labels: Label[] = [];

  constructor({ type, features, shown, attrs }: BoundInput) {
    this.#add(LABEL.type, [type], ([{ term }], reader, row) => {
      const text = reader.read(row, term, evaluateText);
      return text === DEFAULT_TYPE ? undefined : text;
    });
    this.#add(LABEL.features, features, featuresOf);
    this.#add(LABEL.shown, shown, shownOf);
    for (const [position, attr] of attrs.entries()) {
      if (attr)
        this.#add(LABEL.firstAttr + position, [attr], ([{ term }], reader, row) => storedValue(term, reader, row));
    }
  }

  map(reader: RowReader, rows: Uint32Array, dictionary: Dictionary): RowColumn<Uint32Array> {
    if (rows.length === 0) return { values: rows, width: 0 };
    // A label with none of its columns in the table is the same for every row, and mostly not there at all.
    const labels = this.#labels.filter(
      ({ fields, valueAt }) => fields.some((field) => reader.table.column(field)) || isEverGiven(valueAt, reader, rows),
    );
    const width = (labels.at(-1)?.position ?? -1) + 1;
    const column = { values: new Uint32Array(reader.table.length * width), width };
    for (const label of labels) fillCodes(column, label, reader, rows, dictionary);
    return column;
  }

  #add(
    position: number,
    parts: Bound[],
    valueOfParts: (parts: Bound[], reader: RowReader, row: number) => Value | undefined,
  ): void {
    if (parts.length === 0) return;
    // No row has to give a label, so a table without its field lacks nothing.
    const optional = parts.map(({ term, name }) => ({ term: term.kind === "field" ? orElse(term, null) : term, name }));
    const fields = [...new Set(parts.flatMap(({ term }) => fieldsOf(term)))];
    this.#labels.push({ position, fields, valueAt: (reader, row) => valueOfParts(optional, reader, row) });
  }
}

function isEverGiven(valueAt: Label["valueAt"], reader: RowReader, [row]: Uint32Array): boolean {
  return valueAt(reader, row) !== undefined || reader.bad.has(row);
}

function fillCodes(
  { values, width }: RowColumn<Uint32Array>,
  { position, fields, valueAt }: Label,
  reader: RowReader,
  rows: Uint32Array,
  dictionary: Dictionary,
): void {
  const alike = rows.length > FEW_ROWS ? alikeRows(reader.table, fields) : undefined;
  const knownCodes = new Int32Array(alike?.length ?? 0).fill(-1);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    let code = alike ? knownCodes[alike[row]] : -1;
    if (code < 0) {
      const value = valueAt(reader, row);
      const isGood = !reader.bad.has(row);
      code = isGood ? dictionary.codeOf(value) : NO_LABEL;
      if (alike && isGood) knownCodes[alike[row]] = code;
    }
    values[row * width + position] = code;
  }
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

function shownOf(parts: Bound[], reader: RowReader, row: number): Value | undefined {
  const entries = parts.flatMap(({ term, name }) => {
    const value = storedValue(term, reader, row);
    return value === undefined ? [] : [[name, value]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function storedValue(term: Term, reader: RowReader, row: number): Value | undefined {
  const value = reader.read(row, term, evaluateTyped);
  return isBlank(value) ? undefined : value;
}
