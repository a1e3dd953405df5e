import { hashOfEntity } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { isLarge } from "../../shards/large-bytes.ts";
import { parcelOf } from "../../shards/parcel.ts";
import { partOf } from "../../shards/pool.ts";
import { ahead } from "../ahead.ts";
import type { HistoryContext } from "../context.ts";
import { runJob, type Worker } from "../jobs.ts";
import { PostingsWriter, Span, sequencesIn } from "./postings.ts";

const READS_AT_ONCE = 8;
/** A busy worker answers a call only between two slices of its own work, so several go at once. */
const RUNS_AHEAD = 8;

interface StoredSpan {
  name: string;
  last: number;
  span: Span;
}

/**
 * Which of the journal's records concern an entity. It is made from the journal after the fact, so ingest never waits
 * for it and losing it loses nothing. The newest entries are in memory, up to a bound, and the rest in stored spans.
 */
export class JournalIndex {
  readonly #context: HistoryContext;
  readonly #inTurn = pLimit(1);
  #stored: StoredSpan[] = [];
  #open = new PostingsWriter(1);
  #through = 0;
  /** Names how the journal read when the spans were made. Unset until they are loaded. */
  #edition?: string;

  constructor(context: HistoryContext) {
    this.#context = context;
  }

  /** The records up to `through` that may concern an entity, in order. */
  sequencesOf(entity: string, through: number): Promise<number[]> {
    const hash = hashOfEntity(entity);
    return this.#inTurn(async () => {
      for (let attempt = 0; attempt < 2; attempt++) {
        await this.#catchUp(through);
        const reading = pLimit(READS_AT_ONCE);
        const found = await Promise.all(this.#stored.map(({ span }) => reading(() => span.sequencesOf(hash))));
        const all = [...found, sequencesIn(this.#open.finish(), hash)];
        if (all.every((part) => part !== undefined)) return [...new Set(all.flat())].filter((at) => at <= through);
        this.#context.log.warn({}, "The journal's index is damaged. Making it again.");
        await this.#load(true);
      }
      throw new Error("The journal's index fails its checksum as soon as it is written.");
    });
  }

  /** Takes in the journal's new records, and lets go of the spans that no longer describe it. */
  update(): Promise<void> {
    return this.#inTurn(() => this.#catchUp(this.#context.follower.sequence));
  }

  /** Resolves once no work is under way. */
  async settle(): Promise<void> {
    await this.#inTurn(() => {});
  }

  async #catchUp(through: number): Promise<void> {
    const { storage, shards, pool, annals, ending, indexEntries } = this.#context;
    const { model, namedFrom } = annals.epoch;
    if (this.#edition !== this.#currentEdition()) await this.#load(false);
    while (this.#stored[0]?.last < storage.journal.firstSequence) {
      await storage.index.remove(this.#stored.splice(0, 1)[0].name);
    }
    const from = Math.max(this.#through + 1, storage.journal.firstSequence);
    if (from > through || model.checked.storage.historyMs === 0) return;
    await runJob(shards, async (worker) => {
      const view = { model: model.checked, mappedFrom: namedFrom };
      // A large record has more events than a shard's thread can go through between two reads.
      const on = <Result>(isLong: boolean, use: (worker: Worker) => Promise<Result>): Promise<Result> =>
        isLong ? pool.borrow((thread) => use(partOf(thread, "history"))) : use(worker);
      const runs = ahead(storage.journal.read(from, through), RUNS_AHEAD, async (records) => ({
        last: records[records.length - 1].sequence,
        postings: await on(
          records.some(({ payload }) => isLarge(payload)),
          async (each) => each.postingsOf(await parcelOf(records), view),
        ),
      }));
      for await (const { last, postings } of runs) {
        ending.throwIfAborted();
        this.#open.addAll(postings);
        this.#through = last;
        if (this.#open.length >= indexEntries)
          await on(this.#open.length > 2 * indexEntries, (each) => this.#store(each));
      }
    });
  }

  async #store(worker: Worker): Promise<void> {
    const name = `${this.#open.first}-${this.#through}-${this.#edition}`;
    await this.#context.storage.index.put(name, await worker.packSpan(this.#open.finish()));
    this.#adopt(name);
  }

  /** Keeps the stored spans that are of this edition and leave no gap. */
  async #load(isDamaged: boolean): Promise<void> {
    const { index, journal } = this.#context.storage;
    const edition = this.#currentEdition();
    this.#edition = undefined;
    this.#stored = [];
    this.#through = journal.firstSequence - 1;
    this.#open = new PostingsWriter(journal.firstSequence);
    for (const name of (await index.list()).sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))) {
      const [first, last] = name.split("-").map(Number);
      const fits = first <= this.#through + 1 && last > this.#through && last <= journal.lastSequence;
      if (fits && !isDamaged && name === `${first}-${last}-${edition}`) this.#adopt(name);
      else await index.remove(name);
    }
    this.#edition = edition;
  }

  #adopt(name: string): void {
    const [first, last] = name.split("-").map(Number);
    const span = new Span(first, (offset, length) => this.#context.storage.index.read(name, offset, length));
    this.#stored.push({ name, last, span });
    this.#through = last;
    this.#open = new PostingsWriter(last + 1);
  }

  /** A compaction takes entities out of the journal, and a change to `input` may rename them. */
  #currentEdition(): string {
    const { epoch, compactedAt } = this.#context.annals;
    return String(Math.max(epoch.namedFrom, compactedAt));
  }
}
