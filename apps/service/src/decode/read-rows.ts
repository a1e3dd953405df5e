import { Conventions, type SourceRows, type StoredFormat, type Table } from "@ebbline/engine/shard";
import { readCsv } from "./csv/read-csv.ts";
import { readLines, readValues } from "./json/read-json.ts";
import type { Layout, ReadContext, ReadRows } from "./layout.ts";

export type ReadBytes = (bytes: Uint8Array, context: ReadContext) => ReadRows;

/** Loaded when it is first needed. Each `import()` resolves its path again. */
let arrowReader: Promise<{ readArrow: ReadBytes }> | undefined;

export async function readerOf(layout: Layout): Promise<ReadBytes> {
  switch (layout.format) {
    case "csv":
      return (bytes, context) => readCsv(bytes, layout, context);
    case "ndjson":
    case "records":
      return (bytes, context) => readLines(bytes, layout, context);
    case "json":
      return (bytes, context) => readValues(bytes, layout, context);
    case "arrow":
      arrowReader ??= import("./arrow/read-arrow.ts");
      return (await arrowReader).readArrow;
  }
}

/** The table that `Table.source` or `Table.rewritten` stored, with the same rows at the same positions. */
export async function tableOfSource({ format, bytes }: SourceRows): Promise<Table> {
  const { layout, settled, assumesPoint }: StoredFormat<Layout> = JSON.parse(format);
  const conventions = new Conventions(settled, assumesPoint);
  return (await readerOf(layout))(bytes, { conventions, locate: (row) => ({ row: row + 1 }) }).table;
}
