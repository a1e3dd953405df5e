import { BatchMapper, type Mapped, type Model } from "@ebbline/engine/shard";
import { acceptedPieces, type DecodeHooks } from "./decode-files.ts";
import { decodePiece } from "./decode-piece.ts";
import type { FileOptions } from "./options.ts";
import { bytesOf } from "./piece.ts";
import { PIECE_CONTENT_TYPE, packPiece } from "./piece-body.ts";

export interface RequestBody {
  body: Uint8Array;
  contentType: string;
  /** To be sent as `?source=`. */
  source: string | undefined;
  /** What the body comes to under the model: its events, and its skipped and bad rows. */
  mapped: Mapped;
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
  for await (const { piece, result, mapped } of pieces) {
    const bytes = bytesOf(piece);
    const finished = bytes.subarray(0, bytes.length - (result.rest?.length ?? 0));
    const body = packPiece({ ...piece, settled: result.settled }, finished);
    yield { body, contentType: PIECE_CONTENT_TYPE, source: piece.source, mapped };
  }
}
