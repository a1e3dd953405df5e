import { MIMEType } from "node:util";
import { InputError } from "@ebbline/engine/shard";
import type { FileOptions } from "./options.ts";
import { PIECE_CONTENT_TYPE } from "./piece-body.ts";

export type BodyFormat = "json" | "ndjson" | "csv" | "arrow" | "piece";

const FORMATS = new Map<string, BodyFormat>([
  ["application/json", "json"],
  ["application/x-ndjson", "ndjson"],
  ["application/ndjson", "ndjson"],
  ["application/jsonl", "ndjson"],
  ["application/x-jsonlines", "ndjson"],
  ["text/csv", "csv"],
  ["text/tab-separated-values", "csv"],
  ["application/vnd.apache.arrow.stream", "arrow"],
  [PIECE_CONTENT_TYPE, "piece"],
]);

/** The content types that `decodeBody` reads. */
export const BODY_CONTENT_TYPES: readonly string[] = [...FORMATS.keys()];

const DECIMAL_MARKS = new Map<string | null, FileOptions["decimalMark"]>([
  ["point", "."],
  ["comma", ","],
]);

/** A body's format, and the parameters that stand for a file's flags: `charset`, `header` and `decimal-mark`. */
export function parseMediaType(contentType: string | undefined): { format: BodyFormat; options: FileOptions } {
  const bare = FORMATS.get(contentType ?? "");
  if (bare !== undefined) return { format: bare, options: {} };
  const type = mimeTypeOf(contentType ?? "");
  const format = FORMATS.get(type?.essence ?? "");
  if (type === undefined || format === undefined) {
    const known = "application/json, application/x-ndjson, text/csv or application/vnd.apache.arrow.stream";
    throw new InputError("unsupported_media_type", `Send events with a Content-Type of ${known}.`);
  }
  const { params } = type;
  const charset = params.get("charset")?.toLowerCase();
  const options = {
    encoding: charset === "utf-8" ? undefined : charset,
    header: params.get("header") !== "absent",
    decimalMark: DECIMAL_MARKS.get(params.get("decimal-mark")),
  };
  return { format, options };
}

function mimeTypeOf(contentType: string): MIMEType | undefined {
  try {
    return new MIMEType(contentType);
  } catch {
    return undefined;
  }
}
