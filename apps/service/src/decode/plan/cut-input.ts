import { findHeader } from "../csv/find-header.ts";
import { withLastNewline } from "../csv/read-csv.ts";
import { FormatError } from "../format-error.ts";
import { endOfValue, endsList, skipSpaces, startsList, startsObject } from "../json/value-scanner.ts";
import { MAX_WHOLE_FILE_BYTES, MIB, PIECE_BYTES } from "../limits.ts";
import type { NeededColumns } from "../needed-columns.ts";
import type { FileOptions } from "../options.ts";
import type { Cut } from "../piece.ts";
import { decodeUtf8, LINE_FEED, notInEncoding, offsetOfLine } from "../text.ts";
import type { ByteReader } from "./byte-reader.ts";
import { cutLines, peekLines } from "./cut-lines.ts";
import { cutValues } from "./cut-values.ts";
import { inUtf8, type OpenInput } from "./open-input.ts";

const HEAD_BYTES = 64 * 1024;
const BYTE_ORDER_MARK = "efbbbf";

/** By their first bytes, in hexadecimal. */
const SIGNATURES = { workbook: /^504b0304/, arrow: /^ffffffff/ };
const UNREAD_FORMATS = [
  { signature: /^d0cf11e0/, advice: "this is an .xls workbook, or one with a password. Save it as .xlsx or CSV." },
  { signature: /^5041523115/, advice: "this is Parquet, which Ebbline does not read. Save it as CSV or Arrow IPC." },
  { signature: /^4152524f573100/, advice: "this is Arrow's file format. Save it in Arrow's stream format, or as CSV." },
  { signature: /^(?:28b52ffd|fd377a58|425a683.3141)/, advice: "only gzip is inflated. Unpack it into a pipe to -." },
];

export interface Plan {
  needed: NeededColumns;
  options: FileOptions;
  /** What a content type or a file's name says. Unset: the first bytes decide. */
  format?: "csv" | "json" | "arrow";
  note(message: string): void;
}

/** Cuts an input into pieces, having read only as much as it takes to learn its layout. */
export async function* cutInput(opened: OpenInput, plan: Plan): AsyncGenerator<Cut> {
  const signature = (await opened.reader.peek(8)).toString("hex");
  const unread = UNREAD_FORMATS.find((format) => format.signature.test(signature));
  if (unread !== undefined) throw new FormatError(unread.advice);
  if (plan.format === "arrow" || (plan.format === undefined && SIGNATURES.arrow.test(signature))) {
    const content = await readWhole(opened.reader);
    yield { layout: { format: "arrow" }, content, isLast: true, doneBytes: opened.doneBytes() };
  } else if (plan.format === undefined && SIGNATURES.workbook.test(signature)) {
    const { cutWorkbook } = await import("./cut-workbook.ts");
    yield* cutWorkbook(await readWhole(opened.reader), plan);
  } else {
    yield* cutText(await inUtf8(opened, plan.options.encoding), plan);
  }
}

async function readWhole(reader: ByteReader): Promise<Uint8Array> {
  const { bytes, isLast } = await reader.window(MAX_WHOLE_FILE_BYTES);
  if (!isLast) {
    const message = `it is over the limit of ${MAX_WHOLE_FILE_BYTES / MIB} MiB for its format. Save it as CSV.`;
    throw new FormatError(message, undefined, "too_large");
  }
  reader.skip(bytes.length);
  return bytes;
}

async function* cutText(input: OpenInput, plan: Plan): AsyncGenerator<Cut> {
  const { reader } = input;
  const { pieceBytes = PIECE_BYTES, encoding = "UTF-8" } = plan.options;
  if ((await reader.peek(3)).toString("hex") === BYTE_ORDER_MARK) reader.skip(3);
  const head = await reader.peek(HEAD_BYTES);
  // The ASCII of a UTF-16 file is also valid UTF-8, with a NUL beside each letter.
  if (head.subarray(0, 4).includes(0)) throw notInEncoding(encoding, 0);

  const start = skipSpaces(head, 0);
  if (plan.format === "csv" || (plan.format !== "json" && !looksLikeJson(head, start))) {
    yield* cutCsv(input, head, plan);
  } else if (isOneValueALine(head, start)) {
    yield* cutLines(input, { format: "ndjson" }, 1, pieceBytes);
  } else {
    yield* cutValues(input, pieceBytes);
  }
}

function looksLikeJson(head: Buffer, start: number): boolean {
  const next = skipSpaces(head, start + 1);
  return startsObject(head, start) || (startsList(head, start) && (startsObject(head, next) || endsList(head, next)));
}

function isOneValueALine(head: Buffer, start: number): boolean {
  if (startsList(head, start)) return false;
  const lineEnd = head.indexOf(LINE_FEED, start);
  if (lineEnd < 0) return false;
  const line = head.subarray(0, lineEnd);
  const end = endOfValue(line, start);
  // A first line that is broken is told from the first line of an indented object by the line after it.
  return end < 0 ? startsObject(head, lineEnd + 1) : skipSpaces(line, end) === lineEnd;
}

async function* cutCsv(input: OpenInput, head: Buffer, { needed, options, note }: Plan): AsyncGenerator<Cut> {
  const firstBreak = /\n|\r+\n?/.exec(head.toString("latin1"))?.[0];
  const newline = firstBreak?.endsWith("\r") ? "\r" : "\n";
  const { bytes, isLast } = await peekLines(input.reader, HEAD_BYTES, newline);
  const header = findHeader(decodeUtf8(withLastNewline(bytes, { newline })), { newline }, needed.fields, options);
  if (header === undefined && isLast) return note("it is empty.");
  if (header === undefined) throw new FormatError(`its first ${HEAD_BYTES / 1024} KiB hold no header and no row.`);
  needed.checkHeader(header);
  input.reader.skip(offsetOfLine(bytes, newline, header.lines));
  yield* cutLines(input, header.layout, header.lines + 1, options.pieceBytes ?? PIECE_BYTES);
}
