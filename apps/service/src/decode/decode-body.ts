import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import {
  type BatchMapper,
  concatBatches,
  EVENT_LIMITS,
  InputError,
  type Mapped,
  tableOfRows,
  withScratch,
} from "@ebbline/engine/shard";
import { inRequestTerms } from "./advice.ts";
import { decodePiece, type HostOptions, mappedOf } from "./decode-piece.ts";
import { FileReading, type RunPiece } from "./file-reading.ts";
import { decodeInOrder } from "./in-order.ts";
import { readSmallJson } from "./json/read-json.ts";
import { refuseWrappedEvents } from "./json/wrapped-events.ts";
import { MAX_BODY_BYTES, MIB, PIECE_BYTES } from "./limits.ts";
import { type BodyFormat, parseMediaType } from "./media-type.ts";
import { NeededColumns } from "./needed-columns.ts";
import { type FileOptions, settledBy } from "./options.ts";
import type { Piece } from "./piece.ts";
import { unpackPiece } from "./piece-body.ts";
import { cutInput } from "./plan/cut-input.ts";
import { damagedGzip, inUtf8, openBytes } from "./plan/open-input.ts";

export interface BodyOptions extends HostOptions {
  /** What `input.source` is matched against. */
  source?: string;
}

/**
 * A request's body as one batch, or an `InputError` for the first thing wrong with it. Its codes are `bad_event`,
 * `bad_format`, `bad_encoding`, `too_large` and `unsupported_media_type`. A large body lets other work run between its pieces.
 */
export async function decodeBody(
  sent: Uint8Array,
  contentType: string | undefined,
  contentEncoding: string | undefined,
  mapper: BatchMapper,
  host: BodyOptions,
): Promise<Mapped> {
  const { format, options } = parseMediaType(contentType);
  const bytes = contentEncoding === undefined ? sent : await inflate(sent, contentEncoding);
  try {
    const mapped = await decodeBytes(bytes, format, options, mapper, host);
    if (mapped.events === 0 && (format === "json" || format === "ndjson")) {
      await refuseWrappedEvents(await inUtf8(openBytes(bytes), options.encoding), mapper, host.source);
    }
    return mapped;
  } catch (error) {
    throw inRequestTerms(error);
  }
}

function decodeBytes(
  bytes: Uint8Array,
  format: BodyFormat,
  options: FileOptions,
  mapper: BatchMapper,
  host: BodyOptions,
): Mapped | Promise<Mapped> {
  if (bytes.length > MAX_BODY_BYTES) throw tooLarge();
  if (format === "json" && bytes.length === 0) throw new InputError("bad_format", "The body is empty. Send an event.");
  if (format === "json" && bytes.length <= PIECE_BYTES && !options.encoding && !options.decimalMark) {
    const mapped = withScratch(() => {
      const table = readSmallJson(bytes);
      return table && mapper.map(table, host);
    });
    if (mapped !== undefined) return mapped;
  }
  if (format === "piece") return decodeImported({ ...unpackPiece(bytes), source: host.source }, mapper, host);
  if (format !== "arrow") return decodeText(bytes, format, options, mapper, host);
  const whole = { content: bytes, isLast: true, doneBytes: 0, settled: settledBy(options), source: host.source };
  return decodeWhole({ layout: { format }, ...whole }, mapper, host);
}

async function decodeWhole(piece: Piece, mapper: BatchMapper, host: HostOptions): Promise<Mapped> {
  return mappedOf(await decodePiece(piece, mapper, host));
}

/**
 * A piece of a file is read as the file is, with no clock, so the rows that `--skip-bad-rows` left out for the sender are
 * the very ones left out here: one with no time does not happen "now".
 */
async function decodeImported(piece: Piece, mapper: BatchMapper, { nowMs, ...host }: HostOptions): Promise<Mapped> {
  const mapped = await decodeWhole(piece, mapper, host);
  if (nowMs === undefined || mapped.latestMs <= nowMs + EVENT_LIMITS.leadMs) return mapped;
  // With the clock, the mapper names the row.
  if (!piece.skipBadRows) return decodeWhole(piece, mapper, { ...host, nowMs });
  const [file, time] = [piece.file, new Date(mapped.latestMs).toISOString()];
  const message = `${file}: a row is dated ${time}, which is still to come. Correct it, or check the time zone.`;
  throw new InputError("bad_event", message, { file, value: time });
}

async function decodeText(
  bytes: Uint8Array,
  format: BodyFormat,
  options: FileOptions,
  mapper: BatchMapper,
  host: BodyOptions,
): Promise<Mapped> {
  const run: RunPiece = async (piece) => {
    if (bytes.length > PIECE_BYTES) await nextTurn();
    return decodePiece(piece, mapper, host);
  };
  const reading = new FileReading({ source: host.source, settled: settledBy(options) }, run);
  const needed = new NeededColumns(mapper, host.source, { mayBeNow: true });
  const cuts = cutInput(openBytes(bytes), { needed, options, format: format === "csv" ? "csv" : "json", note() {} });
  const parts: Mapped[] = [];
  for await (const { mapped } of decodeInOrder([{ reading, cuts }], run, 1)) parts.push(mapped);
  if (parts.length <= 1) return parts[0] ?? mapper.map(tableOfRows([]), host);

  await nextTurn();
  const batches = parts.map(({ batch }) => batch);
  return {
    batch: concatBatches(batches, host),
    events: parts.reduce((sum, { events }) => sum + events, 0),
    skipped: parts.reduce((sum, { skipped }) => sum + skipped, 0),
    bad: { count: 0, errors: [] },
    latestMs: Math.max(...parts.map(({ latestMs }) => latestMs)),
    entities: host.listEntities ? [...new Set(parts.flatMap(({ entities }) => entities ?? []))] : undefined,
    lacked: [...new Set(parts.flatMap(({ lacked }) => lacked))],
  };
}

async function inflate(bytes: Uint8Array, contentEncoding: string): Promise<Uint8Array> {
  const coding = contentEncoding.trim().toLowerCase();
  if (coding === "" || coding === "identity") return bytes;
  if (coding !== "gzip" && coding !== "x-gzip") {
    throw new InputError("unsupported_media_type", "Send the body with a Content-Encoding of gzip, or with none.");
  }
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_BODY_BYTES, chunkSize: 256 * 1024 });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : damagedGzip(error as Error).at({});
  }
}

function tooLarge(): InputError {
  const message = `The body is over the limit of ${MAX_BODY_BYTES / MIB} MiB after inflating. Send it in parts.`;
  return new InputError("too_large", message);
}
