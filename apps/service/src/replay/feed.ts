import { type Model, SLOT_COUNT, slotRange } from "@ebbline/engine/shard";
import { fileOptionsOf } from "../cli/file-options.ts";
import type { ReplayOptions } from "../cli/replay-options.ts";
import { decodeFiles } from "../decode/decode-files.ts";
import type { DecodedPiece } from "../decode/decode-piece.ts";
import { MIB } from "../decode/limits.ts";
import type { Piece } from "../decode/piece.ts";
import { loadModel } from "../model-file/load-model.ts";
import { Progress } from "../present/progress.ts";
import { note } from "../present/terminal.ts";
import { counted } from "../present/values.ts";
import { collectLessOften } from "../shards/v8-flags.ts";
import { Replay } from "./replay.ts";
import type { ShardTotals } from "./replay-worker.ts";
import { timeOption } from "./time-option.ts";
import type { ReplayWorkers } from "./with-workers.ts";

/** Enough that no worker waits for its next piece. */
const PIECES_AHEAD_PER_WORKER = 4;
/** Each slot takes a short run from every batch, and pays for a few cache misses at the start of each. */
const PIECE_BYTES = 2 * MIB;
const BAD_ROWS_SHOWN = 5;

export interface ReplaySettings extends Omit<ReplayOptions, "workers"> {
  /** The text of `--at`. Unset: the time of the last event. */
  at?: string;
  keepsTransitions?: boolean;
}

interface Read {
  batches: Uint8Array[];
  latestMs: number;
  skipped: number;
  bad: number;
  complaints: string[];
}

/** The two stages of a replay. Any worker decodes any piece; then each applies its own slots of every batch. */
export async function feed(workers: ReplayWorkers, files: string[], settings: ReplaySettings): Promise<Replay> {
  const loaded = await loadModel(settings.model, settings);
  const { model } = loaded;
  const askedMs = settings.at === undefined ? undefined : timeOption(settings.at, model);
  const progress = new Progress();
  try {
    const opened = Promise.all(
      workers.map((worker, index) =>
        worker.open(model, { seed: settings.seed, slots: slotRange(index, workers.length) }),
      ),
    ).then(() => workers.length > 1 && collectLessOften());
    // A worker takes its calls in order, so the first pieces are planned and sent without waiting for it.
    const [{ batches, latestMs, skipped, bad, complaints }] = await Promise.all([
      read(workers, files, model, settings, progress),
      opened,
    ]);
    const hasTime = Number.isFinite(askedMs ?? latestMs);
    const atMs = hasTime ? (askedMs ?? latestMs) : 0;
    const shards = await apply(workers, batches, atMs, settings.keepsTransitions === true, progress);
    progress.stop();
    if (bad > 0) note([`Left out ${counted(bad, "bad row")}:`, ...complaints].join("\n  "));
    const sum = (key: "events" | "entities" | "duplicates"): number =>
      shards.reduce((total, shard) => total + shard[key], 0);
    const totals = { events: sum("events"), entities: sum("entities"), duplicates: sum("duplicates"), skipped, bad };
    return new Replay(
      workers,
      shards.flatMap((shard) => shard.counts),
      { loaded, batches, atMs, hasTime, totals },
    );
  } finally {
    progress.stop();
  }
}

async function read(
  workers: ReplayWorkers,
  files: string[],
  model: Model,
  settings: ReplaySettings,
  progress: Progress,
): Promise<Read> {
  const waiting = workers.map(() => 0);
  const decodeOnLeastBusy = async (piece: Piece): Promise<DecodedPiece> => {
    const index = waiting.indexOf(Math.min(...waiting));
    waiting[index]++;
    return workers[index].decode(piece).finally(() => waiting[index]--);
  };
  const result: Read = { batches: [], latestMs: -Infinity, skipped: 0, bad: 0, complaints: [] };
  const options = { ...fileOptionsOf(settings), pieceBytes: PIECE_BYTES };
  for await (const mapped of decodeFiles(files, model, options, decodeOnLeastBusy, {
    ahead: workers.length * PIECES_AHEAD_PER_WORKER,
    onNote: note,
    onProgress: (doneBytes, totalBytes) => progress.update("Reading", doneBytes / totalBytes),
  })) {
    result.batches.push(mapped.batch);
    result.latestMs = Math.max(result.latestMs, mapped.latestMs);
    result.skipped += mapped.skipped;
    result.bad += mapped.bad.count;
    result.complaints.push(
      ...mapped.bad.errors.slice(0, BAD_ROWS_SHOWN - result.complaints.length).map((error) => error.message),
    );
  }
  return result;
}

function apply(
  workers: ReplayWorkers,
  batches: Uint8Array[],
  atMs: number,
  keepsTransitions: boolean,
  progress: Progress,
): Promise<ShardTotals[]> {
  let slotsDone = 0;
  return Promise.all(
    workers.map(async (worker) => {
      await worker.begin(batches, atMs, keepsTransitions);
      for (;;) {
        const { slots, totals } = await worker.proceed();
        slotsDone += slots;
        progress.update("Scoring", slotsDone / SLOT_COUNT);
        if (totals) return totals;
      }
    }),
  );
}
