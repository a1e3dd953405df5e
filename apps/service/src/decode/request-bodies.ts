import { BatchMapper, type Mapped, type Model } from "@ebbline/engine/shard";
import { acceptedPieces, type DecodeHooks } from "./decode-files.ts";
import { decodePiece } from "./decode-piece.ts";
import type { Layout } from "./layout.ts";
import type { FileOptions } from "./options.ts";
import { bytesOf } from "./piece.ts";
import { PIECE_CONTENT_TYPE, packPiece } from "./piece-body.ts";

const CLOSE_OBJECT = 0x7d;

export interface RequestBody {
  contentType: string;
  /** To be sent as `?source=`. */
  source: string | undefined;
  /** What the body comes to under the model: its events, and its skipped and bad rows. */
  mapped: Mapped;
  /** The same object for every body of one file. */
  file: object;
  /** The file's own bytes in the body, and how they are laid out. */
  rows: Uint8Array;
  format: Layout["format"];
  /** The body that holds those rows, or only the last of them. */
  bodyOf(rows: Uint8Array): Uint8Array;
}

/**
 * Some files as bodies for `POST /v1/events`, which the service reads just as `ebbline run` reads the files. Each has
 * been checked against `model` here. The same files and options always give the same cuts.
 */
export async function* requestBodies(
  paths: readonly string[],
  model: Model,
  options: FileOptions,
  hooks: Omit<DecodeHooks, "ahead"> = {},
): AsyncGenerator<RequestBody> {
  const mapper = new BatchMapper(model);
  const pieces = acceptedPieces(paths, model, options, (piece) => decodePiece(piece, mapper), { ...hooks, ahead: 1 });
  for await (const { piece, result, mapped, reading } of pieces) {
    const bytes = bytesOf(piece);
    const { source, layout } = piece;
    // Without what follows its last object, a JSON list that has grown still begins with the bytes that it had.
    const isEndOfJson = layout.format === "json" && piece.isLast;
    const rows = bytes.subarray(
      0,
      isEndOfJson ? bytes.lastIndexOf(CLOSE_OBJECT) + 1 : bytes.length - (result.rest?.length ?? 0),
    );
    const bodyOf = (some: Uint8Array): Uint8Array => packPiece({ ...piece, settled: result.settled }, some);
    yield { contentType: PIECE_CONTENT_TYPE, source, mapped, file: reading, rows, format: layout.format, bodyOf };
  }
}
