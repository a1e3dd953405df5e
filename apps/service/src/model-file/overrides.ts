import type { Model, ModelInput, Path } from "@ebbline/engine";
import { type DateOrder, InputError } from "@ebbline/engine/shard";
import { type Document, isMap } from "yaml";

/** What the command line says over a model, under the names that commander gives the flags. */
export interface ModelOverrides {
  entityField?: string;
  /** One field, or a date and a time of day. */
  timeField?: string | string[];
  typeField?: string;
  weight?: string;
  /** Each is `NAME=EXPRESSION`. */
  field?: string[];
  timeZone?: string;
  dateOrder?: DateOrder;
  timeUnit?: string;
  /** With no model, one of these defines the score `score`. */
  halfLife?: string;
  window?: string;
}

const OPTION_OF_INPUT_KEY = {
  entity: "entityField",
  time: "timeField",
  type: "typeField",
  weight: "weight",
  fields: "field",
  timeZone: "timeZone",
  dateOrder: "dateOrder",
  timeUnit: "timeUnit",
} as const;

type InputKey = keyof typeof OPTION_OF_INPUT_KEY;

export function overriddenKeys(overrides: ModelOverrides): InputKey[] {
  const keys = Object.keys(OPTION_OF_INPUT_KEY) as InputKey[];
  return keys.filter((key) => overrides[OPTION_OF_INPUT_KEY[key]] !== undefined);
}

/** Writes the overrides into each of the document's inputs, leaving its comments as they are. */
export function applyOverrides(document: Document, source: ModelInput, overrides: ModelOverrides): void {
  const derived = Object.fromEntries((overrides.field ?? []).map(splitField));
  for (const [index, input] of [source.input ?? {}].flat().entries()) {
    const path = Array.isArray(source.input) ? ["input", index] : ["input"];
    if (!isMap(document.getIn(path))) document.setIn(path, document.createNode(input));
    for (const key of overriddenKeys(overrides)) {
      const value = key === "fields" ? { ...input.fields, ...derived } : overrides[OPTION_OF_INPUT_KEY[key]];
      document.setIn(
        [...path, key],
        document.createNode(Array.isArray(value) && value.length === 1 ? value[0] : value),
      );
    }
  }
}

/** One field for inputs that each read their own would count every row several times over. */
export function checkOverridesFit(model: Model, overrides: ModelOverrides): void {
  const fields = [...new Set(model.inputs.flatMap(({ entity }) => ("field" in entity ? entity.field : [])))];
  if (overrides.entityField !== undefined && fields.length > 1) {
    throw new InputError(
      "bad_usage",
      `--entity-field: this model reads entities from several fields (${fields.join(", ")}). ` +
        `Say where each is, as in --field ${fields[0]}=${overrides.entityField}.`,
    );
  }
  const readsWeight =
    model.outcomes.length > 0 || model.scores.some(({ weight }) => /\bweight\b/.test(weight ?? "weight"));
  if (overrides.weight !== undefined && model.scores.length > 0 && !readsWeight) {
    const [{ name, weight }] = model.scores;
    throw new InputError(
      "bad_usage",
      `--weight: each score of this model has a weight of its own, such as ${weight} for ${name}. ` +
        "Supply the fields that it reads with --field NAME=EXPRESSION, or edit the model.",
    );
  }
}

/** The flag that put a value at `path`. */
export function flagAt(path: Path): string {
  const [section, key, name] = path.filter((step) => typeof step === "string");
  const option = section === "scores" ? name : OPTION_OF_INPUT_KEY[key as InputKey];
  const flag = `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return key === "fields" && name ? `${flag} ${name}` : flag;
}

function splitField(definition: string): [name: string, expression: string] {
  const [, name, expression] = /^([^=]+)=(?!=)(.*)$/s.exec(definition) ?? [];
  if (name === undefined) {
    throw new InputError(
      "bad_usage",
      `--field ${definition}: write NAME=EXPRESSION, as in --field "hours=minutes / 60".`,
    );
  }
  return [name.trim(), expression.trim()];
}
