import type { EntityState, Model } from "@ebbline/engine/shard";
import Papa from "papaparse";

/** A text cell that a spreadsheet would run as a formula gets a leading apostrophe. Numbers are left alone. */
const line = (cells: unknown[]): string => Papa.unparse([cells], { escapeFormulae: /^[=+\-@\t\r]/ });

export function entityCsvHeader({ scores, flags, desires }: Model): string {
  return line([
    "entity",
    ...scores.map(({ name }) => name),
    ...flags.flatMap(({ name }) => [`${name}.raised`, `${name}.since`, `${name}.until`]),
    ...desires.flatMap(({ name }) => [`${name}.value`, `${name}.next`]),
  ]);
}

export function entityCsvLine(model: Model, { entity, scores, flags, desires }: EntityState): string {
  return line([
    entity,
    ...model.scores.map(({ name }) => scores[name]),
    ...model.flags.flatMap(({ name }) => [flags[name].raised, flags[name].since, flags[name].until]),
    ...model.desires.flatMap(({ name }) => [desires[name].value, desires[name].next]),
  ]);
}
