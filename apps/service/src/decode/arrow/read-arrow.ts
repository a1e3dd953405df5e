import { BaseTable, type Column, type Origin } from "@ebbline/engine/shard";
import { type Table as ArrowData, tableFromIPC } from "@uwdata/flechette";
import { FormatError } from "../format-error.ts";
import { originOf, type ReadContext, type ReadRows } from "../layout.ts";
import { arrowColumn } from "./arrow-column.ts";
import { checkBatch } from "./check-batch.ts";
import { checkMessages } from "./check-messages.ts";

class ArrowTable extends BaseTable {
  readonly names: readonly string[];
  readonly #data: ArrowData;
  readonly #bytes: Uint8Array;

  constructor(data: ArrowData, bytes: Uint8Array, origin: Origin) {
    super(data.numRows, false, origin);
    this.names = data.names.map(String);
    this.#data = data;
    this.#bytes = bytes;
  }

  protected readColumn(name: string): Column {
    return asArrow(() => arrowColumn(name, this, this.#data.getChildAt(this.names.indexOf(name)), this.#bytes));
  }
}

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
  const table = new ArrowTable(data, bytes, originOf(bytes, { format: "arrow" }, context));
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
