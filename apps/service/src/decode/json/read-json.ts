import { Conventions, isRow, ObjectTable, type RecordsLayout, type Row, type Table } from "@ebbline/engine/shard";
import { type Layout, originOf, type ReadContext, type ReadRows, type RowFault } from "../layout.ts";
import { asBuffer, countOf, decodeUtf8 } from "../text.ts";
import { parseJson } from "./parse-json.ts";
import { readFlat } from "./read-flat.ts";
import { CLOSE_LIST, endOfValue, skipSeparators, skipSpaces, startsList, TOO_DEEP } from "./value-scanner.ts";

const ENOUGH_FAULTS = 100;

/** Objects, parsed one at a time so that one that is broken spoils no other. */
class ParsedRows {
  readonly rows: Row[] = [];
  readonly lines: number[] = [];
  readonly faults: RowFault[] = [];
  readonly #context: ReadContext;

  constructor(context: ReadContext) {
    this.#context = context;
  }

  /** A failed parse takes microseconds, and a body may hold millions. */
  get isHopeless(): boolean {
    return this.#context.isStrict === true && this.faults.length >= ENOUGH_FAULTS;
  }

  add(text: string, line: number): void {
    let problem = 'an event must be a JSON object, such as {"entity": "a"}.';
    try {
      const value = parseJson(text);
      if (isRow(value)) {
        this.rows.push(value);
        this.lines.push(line);
        return;
      }
    } catch (error) {
      const { message } = error as Error;
      problem = message === TOO_DEEP ? message : `this is not valid JSON (${message}).`;
    }
    this.faults.push({ place: this.#context.locate(this.rows.length, line), problem });
  }
}

/** Reads one object a line. */
export function readLines(
  bytes: Uint8Array,
  layout: RecordsLayout | { format: "ndjson" },
  context: ReadContext,
): ReadRows {
  const lineIsRow = originOf(bytes, layout, context, (row) => row);
  const flat = layout.format === "ndjson" ? readFlat(bytes, "lines", lineIsRow) : undefined;
  if (flat !== undefined) return { table: flat, faults: [], emptyRows: 0, lines: flat.length };
  const text = decodeUtf8(bytes);
  const parsed = new ParsedRows(context);
  let lines = 0;
  for (let start = 0; start < text.length && !parsed.isHopeless; lines++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const line = text.slice(start, end);
    if (line.startsWith("{")) parsed.add(line, lines);
    else if (line.trim() !== "") parsed.add(line.trim(), lines);
    start = end;
  }
  const origin = originOf(bytes, layout, context, (row) => parsed.lines[row]);
  const table = new ObjectTable(parsed.rows, origin, layout.format === "records" ? layout : undefined);
  return { table, faults: parsed.faults, emptyRows: 0, lines };
}

/** Reads the items of a list, or objects that follow one another over any number of lines. */
export function readValues(bytes: Uint8Array, layout: Layout, context: ReadContext): ReadRows {
  const lines = countOf("\n", asBuffer(bytes).toString("latin1"));
  // In a list that is all on one line, only an item's number says where it is.
  const locate: ReadContext["locate"] = (row, line) => context.locate(row, lines === 0 ? undefined : line);
  let apart: ParsedRows | undefined;
  const parseApart = (): ParsedRows => {
    apart ??= parseEach(bytes, { ...context, locate });
    return apart;
  };
  const origin = originOf(bytes, layout, { ...context, locate }, (row) => parseApart().lines[row]);
  const table =
    readFlat(bytes, "commas", origin) ?? new ObjectTable(parseTogether(decodeUtf8(bytes)) ?? parseApart().rows, origin);
  return { table, faults: apart?.faults ?? [], emptyRows: 0, lines };
}

/** A request's one event or short list, with no planning. Undefined if it is anything else: the long way says what. */
export function readSmallJson(bytes: Uint8Array): Table | undefined {
  const start = skipSpaces(bytes, 0);
  const isList = startsList(bytes, start);
  const end = isList ? bytes.lastIndexOf(CLOSE_LIST) : bytes.length;
  if (end < 0 || skipSpaces(bytes, end + 1) < bytes.length) return undefined;
  const items = isList ? bytes.subarray(start + 1, end) : bytes;
  const context = { conventions: new Conventions(), locate: (row: number) => ({ row: row + 1 }) };
  const origin = originOf(items, { format: "json" }, context);
  const flat = readFlat(items, "commas", origin);
  if (flat !== undefined) return flat;
  try {
    const value = parseJson(decodeUtf8(bytes), Number(isList));
    const rows = isList ? (value as unknown[]) : [value];
    return rows.every(isRow) ? new ObjectTable(rows, origin) : undefined;
  } catch {
    return undefined;
  }
}

function parseTogether(text: string): Row[] | undefined {
  const items = text.trimEnd();
  try {
    const values = parseJson(`[${items.endsWith(",") ? items.slice(0, -1) : items}]`, 1) as unknown[];
    return values.every(isRow) ? values : undefined;
  } catch {
    return undefined;
  }
}

function parseEach(bytes: Uint8Array, context: ReadContext): ParsedRows {
  const buffer = asBuffer(bytes);
  const parsed = new ParsedRows(context);
  let line = 0;
  let nextBreak = buffer.indexOf("\n");
  for (let start = skipSeparators(bytes, 0); start < bytes.length && !parsed.isHopeless; ) {
    for (; nextBreak >= 0 && nextBreak < start; nextBreak = buffer.indexOf("\n", nextBreak + 1)) line++;
    const found = endOfValue(bytes, start);
    const end = found < 0 ? bytes.length : found;
    parsed.add(buffer.toString("utf8", start, end), line);
    start = skipSeparators(bytes, end);
  }
  return parsed;
}
