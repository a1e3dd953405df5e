import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Model } from "@ebbline/engine/shard";
import { randomLcg } from "d3-random";
import Papa from "papaparse";
import { type FieldKind, fieldKinds } from "./field-kinds.ts";

const DAY_MS = 86_400_000;
const SPAN_MS = 7 * DAY_MS;
const LABELS = 50;
const ROWS_A_WRITE = 5000;

export interface StreamSize {
  events: number;
  entities?: number;
  seed?: number;
}

/** Writes a week of seeded rows as CSV, with a plausible value in every field that the model reads. */
export function writeStream(path: string, model: Model, size: StreamSize): Promise<void> {
  return pipeline(csvOf(model, size), createWriteStream(path));
}

function* csvOf(model: Model, { events, entities = Math.ceil(events / 5), seed = 0 }: StreamSize): Generator<string> {
  const random = randomLcg(seed);
  const below = (count: number): number => Math.floor(random() * count);
  // It ends a day ago, so that no time zone puts any of it in the future.
  const startMs = (Math.floor(Date.now() / DAY_MS) - 1) * DAY_MS - SPAN_MS;
  const timeOf = (row: number): string => new Date(startMs + (row * SPAN_MS) / events).toISOString();
  const cellOf = (kind: FieldKind, row: number): string | number => {
    switch (kind) {
      case "entity":
        return `entity-${below(entities)}`;
      case "id":
        return `event-${row}`;
      case "time":
        return timeOf(row);
      case "date":
        return timeOf(row).slice(0, 10);
      case "timeOfDay":
        return timeOf(row).slice(11, 19);
      case "label":
        return `label-${below(LABELS)}`;
      case "number":
        return 1 + below(5);
      default:
        return kind[below(kind.length)];
    }
  };

  const fields = fieldKinds(model);
  const kinds = [...fields.values()];
  const linesOf = (rows: unknown[][]): string => `${Papa.unparse(rows, { newline: "\n" })}\n`;
  yield linesOf([[...fields.keys()]]);
  for (let from = 0; from < events; from += ROWS_A_WRITE) {
    const length = Math.min(ROWS_A_WRITE, events - from);
    yield linesOf(Array.from({ length }, (_, row) => kinds.map((kind) => cellOf(kind, from + row))));
  }
}
