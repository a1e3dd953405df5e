import type { Label } from "./sink.ts";

/** A label's position in a list, at whose end it is put if it is new. A model has too few for a map to be quicker. */
export function positionOfLabel(labels: Label[], label: Label): number {
  for (let position = 0; position < labels.length; position++) if (labels[position] === label) return position;
  return labels.push(label) - 1;
}
