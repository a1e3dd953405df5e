import type { Accepted, Decoded, FileReading, RunPiece } from "./file-reading.ts";
import type { Cut } from "./piece.ts";

export interface PlannedFile {
  reading: FileReading;
  cuts: AsyncIterable<Cut>;
}

interface Started {
  reading: FileReading;
  /** Fails if the piece's worker did, or if planning stopped here. */
  decoded: Promise<Decoded>;
}

/** Keeps up to `ahead` pieces running, across files, and gives their final results in order. */
export async function* decodeInOrder(
  files: Iterable<PlannedFile>,
  run: RunPiece,
  ahead: number,
): AsyncGenerator<Accepted & { reading: FileReading }> {
  const running: Started[] = [];
  for await (const started of startPieces(files, run)) {
    // It is awaited in its turn, unless an earlier error ends the reading first.
    started.decoded.catch(() => {});
    running.push(started);
    if (running.length >= ahead) yield* finish(running.splice(0, 1)[0]);
  }
  for (const started of running) yield* finish(started);
}

async function* startPieces(files: Iterable<PlannedFile>, run: RunPiece): AsyncGenerator<Started> {
  for (const { reading, cuts } of files) {
    try {
      for await (const cut of cuts) {
        const piece = reading.pieceOf(cut);
        yield { reading, decoded: run(piece).then((result) => ({ piece, result })) };
      }
    } catch (error) {
      const decoded = Promise.reject(error);
      decoded.catch(() => {});
      return yield { reading, decoded };
    }
  }
}

async function* finish({ reading, decoded }: Started): AsyncGenerator<Accepted & { reading: FileReading }> {
  const early = await decoded.catch((error) => Promise.reject(reading.locate(error)));
  for await (const accepted of reading.take(early)) yield { ...accepted, reading };
}
