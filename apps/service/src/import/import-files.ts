import type { Client } from "@ebbline/client";
import { parseModel } from "@ebbline/engine";
import type { Model } from "@ebbline/engine/shard";
import { inImportTerms, inImportWords } from "../decode/advice.ts";
import type { DecodeHooks } from "../decode/decode-files.ts";
import type { FileOptions } from "../decode/options.ts";
import { type RequestBody, requestBodies } from "../decode/request-bodies.ts";
import { FileImport, type Part } from "./file-import.ts";

export interface ImportSettings extends Omit<DecodeHooks, "ahead"> {
  /** Sets this import apart from earlier ones of the same files. */
  name?: string;
  silent?: boolean;
  files: FileOptions;
}

/** `skipped` and `bad` count rows, and the others events. `earlier` are those that an earlier run stored. */
export type ImportTotals = Record<"accepted" | "skipped" | "duplicates" | "bad" | "earlier", number>;

/** Sends the rows of some files that the service does not have yet. `document` is the service's model. */
export async function importFiles(
  client: Client,
  paths: readonly string[],
  document: unknown,
  settings: ImportSettings,
): Promise<ImportTotals> {
  const totals: ImportTotals = { accepted: 0, skipped: 0, duplicates: 0, bad: 0, earlier: 0 };

  async function send(id: string, piece: RequestBody, { rows, ...part }: Part): Promise<void> {
    const { contentType, source, mapped } = piece;
    const query = { ...part, source, silent: settings.silent };
    const reply = await client.importPart(id, { body: piece.bodyOf(rows), contentType }, query);
    // A part that was repeated after a lost reply counts nothing there, so a whole piece is counted here.
    const isWhole = rows.length === piece.rows.length;
    const events = isWhole ? mapped.events : reply.accepted + reply.duplicates;
    totals.accepted += events - reply.duplicates;
    totals.duplicates += reply.duplicates;
    totals.skipped += isWhole ? mapped.skipped : reply.skipped;
    totals.earlier += mapped.events - events;
  }

  let file: { of: object; progress: FileImport } | undefined;
  let sending = Promise.resolve();
  try {
    for await (const piece of checkedBodies(paths, parseModel(document), settings)) {
      // One part is under way while the next is read.
      await sending;
      if (piece.rows.length === 0) continue;
      if (file?.of !== piece.file) {
        file?.progress.end();
        file = { of: piece.file, progress: await FileImport.open(client, piece, settings.name) };
      }
      totals.bad += piece.mapped.bad.count;
      for (const { message } of piece.mapped.bad.errors) settings.onNote?.(inImportWords(message));
      const part = file.progress.partOf(piece);
      if (part) sending = send(file.progress.id, piece, part);
      else totals.earlier += piece.mapped.events;
      // Its failure is thrown where it is awaited.
      sending.catch(() => {});
    }
    file?.progress.end();
  } catch (error) {
    throw inImportTerms(error);
  } finally {
    await sending;
  }
  return totals;
}

/**
 * A field that the model reads and no row has is a mistake, but that shows only at the end of the files, when every
 * row would have been stored without it. So before sending a piece that lacks one, it reads the files through.
 */
async function* checkedBodies(
  paths: readonly string[],
  model: Model,
  settings: ImportSettings,
): AsyncGenerator<RequestBody> {
  let canReadTwice = false;
  let isChecked = false;
  const onProgress = (doneBytes: number, totalBytes: number): void => {
    canReadTwice = totalBytes > 0;
    settings.onProgress?.(doneBytes, totalBytes);
  };
  for await (const piece of requestBodies(paths, model, settings.files, { onProgress, onNote: settings.onNote })) {
    if (!isChecked && canReadTwice && piece.mapped.lacked.length > 0) {
      for await (const _checked of requestBodies(paths, model, settings.files, { onProgress }));
      isChecked = true;
    }
    yield piece;
  }
}
