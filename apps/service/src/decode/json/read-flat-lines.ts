import { isAscii, isUtf8 } from "node:buffer";
import { BaseTable, type Column, type Origin, type Row } from "@ebbline/engine/shard";
import { withLastNewline } from "../csv/read-csv.ts";
import { originOf, type ReadContext, type ReadRows } from "../layout.ts";
import { asBuffer, countOf, decodeUtf8 } from "../text.ts";
import type { FlatField } from "./flat-field.ts";
import { FlatScanner } from "./flat-scanner.ts";
import { parseJson } from "./parse-json.ts";

/** Below this, learning the keys costs more than it saves. */
const MIN_BYTES = 2048;
const SHORTEST_LINE = '{"":0}\n'.length;

/**
 * The fast path for NDJSON whose lines are objects of mostly plain text and numbers: it makes no object and no string
 * for a line. Undefined for anything else, which is left to `readLines`, and the tests hold this to what that reads.
 */
export function readFlatLines(source: Uint8Array, context: ReadContext): ReadRows | undefined {
  if (source.length < MIN_BYTES || !isUtf8(source)) return undefined;
  const bytes = asBuffer(withLastNewline(source, { newline: "\n" }));
  const latin1 = bytes.toString("latin1");
  const lines = countOf("\n", latin1);
  const scanner = new FlatScanner(bytes, latin1, lines);
  if (lines * SHORTEST_LINE > bytes.length || !scanner.scan()) return undefined;
  const origin = originOf(source, { format: "ndjson" }, context, (row) => row);
  const table = new FlatTable(lines, origin, scanner.fields, bytes, isAscii(bytes) ? latin1 : undefined);
  return { table, faults: [], emptyRows: 0, lines };
}

class FlatTable extends BaseTable {
  readonly names: readonly string[];
  readonly #fields: FlatField[];
  readonly #bytes: Buffer;
  readonly #ascii: string | undefined;
  #lines: string[] | undefined;

  constructor(length: number, origin: Origin, fields: Map<string, FlatField>, bytes: Buffer, ascii?: string) {
    super(length, false, origin);
    this.names = [...fields.keys()];
    this.#fields = [...fields.values()];
    this.#bytes = bytes;
    this.#ascii = ascii;
  }

  override record(row: number): Row {
    this.#lines ??= decodeUtf8(this.#bytes).split("\n");
    return parseJson(this.#lines[row]) as Row;
  }

  protected readColumn(name: string): Column {
    return this.#fields[this.names.indexOf(name)].column(name, this, this.#bytes, this.#ascii);
  }
}
