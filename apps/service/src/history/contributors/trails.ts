import type { TrailArgs } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { parcelOf } from "../../shards/parcel.ts";
import type { Journal, LogRecord } from "../../storage/storage.ts";
import type { HistoryContext } from "../context.ts";
import { runJob, type Worker } from "../jobs.ts";
import type { JournalIndex } from "./journal-index.ts";

/** Each holds one entity's events in a worker while it is answered. */
const MOST_AT_ONCE = 4;
/** Wanted records this near each other are fetched by one read, with those between them. */
const MOST_GAP_BYTES = 64 << 10;
const BYTES_A_CALL = 256 << 10;

/** Follows one entity through the journal, reading only the records that concern it. */
export class Trails {
  readonly #context: HistoryContext;
  readonly #index: JournalIndex;
  readonly #inTurn = pLimit(MOST_AT_ONCE);

  constructor(context: HistoryContext, index: JournalIndex) {
    this.#context = context;
    this.#index = index;
  }

  /** Resolves with what `answer` makes of the entity's trail, or null if there is no such entity. */
  follow<Answer>(args: TrailArgs, answer: (worker: Worker, job: string) => Promise<Answer>): Promise<Answer | null> {
    const { annals, storage } = this.#context;
    return this.#inTurn(async () => {
      for (;;) {
        const [{ epoch }, { firstSequence }] = [annals, storage.journal];
        // If the model changed meanwhile, or records expired, what was read does not fit together.
        const hasShifted = (): boolean => annals.epoch !== epoch || storage.journal.firstSequence !== firstSequence;
        try {
          const result = await this.#follow(args, answer);
          if (!hasShifted()) return result;
        } catch (error) {
          if (!hasShifted()) throw error;
        }
      }
    });
  }

  async #follow<Answer>(
    { entity, score }: TrailArgs,
    answer: (worker: Worker, job: string) => Promise<Answer>,
  ): Promise<Answer | null> {
    const { annals, shards, storage, follower, ending } = this.#context;
    const { model, mappedFrom } = annals.epoch;
    const standing = await shards.query("standing", { entity, score });
    if (!standing) return null;
    await follower.reach(standing.sequence);
    const horizonMs = annals.horizonMs(standing.atMs);
    const sequences = horizonMs === Infinity ? [] : await this.#index.sequencesOf(entity, standing.sequence);
    return runJob(shards, async (worker, job) => {
      await worker.beginTrail(job, { model: model.checked, mappedFrom }, { entity, score }, standing);
      let run: LogRecord[] = [];
      let bytes = 0;
      for await (const record of recordsAt(storage.journal, sequences)) {
        ending.throwIfAborted();
        if (record.atMs < horizonMs) continue;
        run.push(record);
        bytes += record.payload.length;
        if (bytes < BYTES_A_CALL) continue;
        await worker.extendTrail(job, await parcelOf(run));
        [run, bytes] = [[], 0];
      }
      await worker.extendTrail(job, await parcelOf(run));
      return answer(worker, job);
    });
  }
}

/** The records with these sequences, which are in order, as far as the journal still has them. */
async function* recordsAt(journal: Journal, sequences: number[]): AsyncGenerator<LogRecord> {
  const wanted = sequences.filter((sequence) => sequence >= journal.firstSequence);
  for (let next = 0; next < wanted.length; ) {
    for await (const records of journal.read(wanted[next], wanted[wanted.length - 1])) {
      for (const record of records) {
        if (record.sequence !== wanted[next]) continue;
        next++;
        yield record;
      }
      const { sequence, payload } = records[records.length - 1];
      if ((wanted[next] - sequence - 1) * payload.length > MOST_GAP_BYTES) break;
    }
  }
}
