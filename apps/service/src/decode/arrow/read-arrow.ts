import { tableFromIPC } from "@uwdata/flechette";
import { type Columns, ColumnTable } from "../column-table.ts";
import { FormatError } from "../format-error.ts";
import { originOf, type ReadContext, type ReadRows } from "../layout.ts";
import { arrowColumn } from "./arrow-column.ts";
import { checkBatch } from "./check-batch.ts";
import { checkMessages } from "./check-messages.ts";

/** Reads an Arrow IPC stream in place. */
export function readArrow(source: Uint8Array, context: ReadContext): ReadRows {
  // The library makes typed views of the whole buffer: they need alignment, and must not reach past these bytes.
  const bytes = source.length === source.buffer.byteLength ? source : new Uint8Array(source);
  const data = asArrow(() => {
    checkMessages(bytes);
    const table = tableFromIPC(bytes, { useBigInt: true, useBigIntTimestamp: true, useMap: true });
    for (const column of table.children) {
      if (column.length !== table.numRows) throw new Error("its columns differ in length");
      for (const batch of column.data) checkBatch(batch);
    }
    return table;
  });
  const read: Columns["read"] = (position, name, table) =>
    asArrow(() => arrowColumn(name, table, data.getChildAt(position), bytes));
  const columns = { length: data.numRows, names: data.names.map(String), untyped: false, read };
  const table = new ColumnTable(columns, originOf(bytes, { format: "arrow" }, context));
  return { table, faults: [], emptyRows: 0, lines: 0 };
}

function asArrow<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new FormatError(
      `this is not an uncompressed Arrow IPC stream that can be read (${(error as Error).message}).`,
    );
  }
}
