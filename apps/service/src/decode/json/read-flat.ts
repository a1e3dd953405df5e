import { isUtf8 } from "node:buffer";
import type { Origin, Row, Table } from "@ebbline/engine/shard";
import { type Columns, ColumnTable } from "../column-table.ts";
import { asBuffer } from "../text.ts";
import { type Between, FlatScanner } from "./flat-scanner.ts";
import { parseJson } from "./parse-json.ts";

/** Below this, learning the keys costs more than it saves. */
const MIN_BYTES = 2048;

/**
 * The fast path for objects of mostly plain text and numbers, each on one line: it makes no object and no string for a
 * row. Undefined for anything else, which is left to `JSON.parse`, and the tests hold this to what that reads.
 */
export function readFlat(source: Uint8Array, between: Between, origin: Origin): Table | undefined {
  if (source.length < MIN_BYTES || !isUtf8(source)) return undefined;
  const bytes = asBuffer(source);
  const scanner = new FlatScanner(bytes, between);
  return scanner.scan() ? new FlatTable(scanner, bytes, origin) : undefined;
}

class FlatTable extends ColumnTable {
  readonly #scanner: FlatScanner;

  constructor(scanner: FlatScanner, bytes: Buffer, origin: Origin) {
    const fields = [...scanner.fields.values()];
    const read: Columns["read"] = (position, name, table) => fields[position].column(name, table, bytes);
    super({ length: scanner.rows, names: [...scanner.fields.keys()], untyped: false, read }, origin);
    this.#scanner = scanner;
  }

  /** Only the keys that the row itself has. */
  override record(row: number): Row {
    return parseJson(this.#scanner.textOf(row)) as Row;
  }
}
