import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { float64, tableFromArrays, tableToIPC, utf8 } from "@uwdata/flechette";
import type { Workspace } from "../harness/workspace.ts";
import { type Preset, type Row, rowsOf, type StreamShape } from "./streams.ts";

const ROWS_A_WRITE = 2000;

export interface Body {
  type: string;
  bytes: Uint8Array;
}

/** Rows in lists of `size`, each encoded before the next is made. */
export function* encoded<Encoded>(
  rows: Iterable<Row>,
  size: number,
  encode: (rows: Row[]) => Encoded,
): Generator<Encoded> {
  let chunk: Row[] = [];
  for (const row of rows) {
    if (chunk.push(row) < size) continue;
    yield encode(chunk);
    chunk = [];
  }
  if (chunk.length > 0) yield encode(chunk);
}

export function jsonBody(value: unknown): Body {
  return { type: "application/json", bytes: Buffer.from(JSON.stringify(value)) };
}

export function ndjsonBody(rows: Row[]): Body {
  return { type: "application/x-ndjson", bytes: Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join("")) };
}

export function csvBody(rows: Row[]): Body {
  return { type: "text/csv", bytes: Buffer.from(csvHeader(rows[0]) + csvLines(rows)) };
}

export function arrowBody(rows: Row[]): Body {
  const fields = Object.entries(rows[0]);
  const columns = Object.fromEntries(fields.map(([name]) => [name, rows.map((row) => row[name])]));
  const types = Object.fromEntries(
    fields.map(([name, value]) => [name, typeof value === "number" ? float64() : utf8()]),
  );
  const bytes = tableToIPC(tableFromArrays(columns, { types }), { format: "stream" }) as Uint8Array;
  return { type: "application/vnd.apache.arrow.stream", bytes };
}

/** The path of a stream as a CSV file. */
export function csvFile(workspace: Workspace, preset: Preset, shape: StreamShape): Promise<string> {
  return workspace.file(`${nameOf(preset, shape)}.csv`, (path) => {
    const [first] = rowsOf(preset, shape);
    const file = createWriteStream(path);
    file.write(csvHeader(first));
    return pipeline(encoded(rowsOf(preset, shape), ROWS_A_WRITE, csvLines), file);
  });
}

export function ndjsonFile(workspace: Workspace, preset: Preset, shape: StreamShape): Promise<string> {
  const chunks = encoded(rowsOf(preset, shape), ROWS_A_WRITE, (rows) => ndjsonBody(rows).bytes);
  return workspace.file(`${nameOf(preset, shape)}.ndjson`, (path) => pipeline(chunks, createWriteStream(path)));
}

function nameOf(preset: Preset, shape: StreamShape): string {
  return [preset, ...Object.entries(shape).flat()].join("-");
}

function csvHeader(row: Row): string {
  return `${Object.keys(row)}\n`;
}

/** No generated value holds a comma, a quote or a line break. */
function csvLines(rows: Row[]): string {
  return rows.map((row) => `${Object.values(row)}\n`).join("");
}
