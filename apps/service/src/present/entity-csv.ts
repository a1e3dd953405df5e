import type { EntityState, Instant, Model } from "@ebbline/engine/shard";
import Papa from "papaparse";
import type { TextBuffer } from "./text-buffer.ts";

/** An id that is sure to be written as it is. Asking Papa costs more than all the rest of a line. */
const PLAIN_ID = /^\w[\w.:/@-]*$/;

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

export function writeEntityCsv(out: TextBuffer, model: Model, { entity, scores, flags, desires }: EntityState): void {
  out.text(PLAIN_ID.test(entity) ? entity : line([entity]));
  for (const { name } of model.scores) writeCell(out, scores[name]);
  for (const { name } of model.flags) {
    const { raised, since, until } = flags[name];
    writeCell(out, raised);
    writeCell(out, since);
    writeCell(out, until);
  }
  for (const { name } of model.desires) {
    writeCell(out, desires[name].value);
    writeCell(out, desires[name].next);
  }
  out.text("\n");
}

/** None of these ever needs quotes. */
function writeCell(out: TextBuffer, cell: number | boolean | Instant | null): void {
  out.text(",");
  if (typeof cell === "number") out.number(cell);
  else if (cell !== null) out.text(String(cell));
}
