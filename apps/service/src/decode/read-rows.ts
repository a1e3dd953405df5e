import { Conventions, type SourceRows, type StoredFormat, type Table } from "@ebbline/engine/shard";
import { readCsv } from "./csv/read-csv.ts";
import { readLines, readValues } from "./json/read-json.ts";
import type { Layout, ReadContext, ReadRows } from "./layout.ts";

export async function readRows(bytes: Uint8Array, layout: Layout, context: ReadContext): Promise<ReadRows> {
  switch (layout.format) {
    case "csv":
      return readCsv(bytes, layout, context);
    case "ndjson":
    case "records":
      return readLines(bytes, layout, context);
    case "json":
      return readValues(bytes, layout, context);
    case "arrow":
      return (await import("./arrow/read-arrow.ts")).readArrow(bytes, context);
  }
}

/** The table that `Table.source` or `Table.rewritten` stored, with the same rows at the same positions. */
export async function tableOfSource({ format, bytes }: SourceRows): Promise<Table> {
  const { layout, settled, assumesPoint }: StoredFormat<Layout> = JSON.parse(format);
  const conventions = new Conventions(settled, assumesPoint);
  return (await readRows(bytes, layout, { conventions, locate: (row) => ({ row: row + 1 }) })).table;
}
