import { Conventions } from "@ebbline/engine/shard";
import type { ReadContext, ReadRows } from "./layout.ts";

export function freshContext(): ReadContext {
  return { conventions: new Conventions(), locate: (row, line) => ({ row, line }) };
}

/** All that can be seen of some rows, to compare two ways of reading them. */
export function contentsOf({ table, ...counts }: ReadRows): object {
  const rows = Array.from({ length: table.length }, (_, row) => ({
    place: table.place(row),
    record: JSON.stringify(table.record(row)),
    cells: table.names
      .map((name) => table.column(name))
      .map((column) => [column?.value(row), column?.text(row), column?.numbers()[row]]),
  }));
  return { ...counts, rows };
}
