import {
  type Batch,
  type ContributorArgs,
  type ContributorPage,
  type Curve,
  type CurveArgs,
  InputError,
  type Model,
  rankContributors,
  readBatch,
  type Standing,
  Trail,
  type TrailArgs,
  traceCurve,
} from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { batchOf, headOf } from "../ingest/entry.ts";
import { Pacer } from "../shards/pacer.ts";
import type { LogRecord } from "../storage/storage.ts";
import { type Postings, PostingsWriter, packSpan } from "./contributors/postings.ts";
import { type ErasedTransitions, type EraserOrder, LogEraser } from "./erasure/log-eraser.ts";
import { type Remap, remapFor } from "./stored-rows.ts";

const SLICE_MS = 4;

/** How to read stored batches as the model in force sees them: those before `mappedFrom` are mapped again. */
export interface View {
  model: Model;
  mappedFrom: number;
}

/** All that history asks to be done for each event, on a thread that also serves reads. A job lasts several calls. */
export class HistoryWorker {
  readonly #pacer = new Pacer(SLICE_MS);
  readonly #indexing = pLimit(1);
  readonly #trails = new Map<string, { trail: Trail; view: View; remap: Remap }>();
  readonly #erasers = new Map<string, LogEraser>();

  postingsOf(records: LogRecord[], view: View): Promise<Postings> {
    return this.#indexing(() => this.#postingsOf(records, view));
  }

  packSpan(postings: Postings): Uint8Array {
    return packSpan(postings);
  }

  beginTrail(job: string, view: View, args: TrailArgs, standing: Standing): void {
    const trail = new Trail(view.model, args, standing);
    this.#trails.set(job, { trail, view, remap: remapFor(view.model, this.#pacer) });
  }

  async extendTrail(job: string, records: LogRecord[]): Promise<void> {
    const { trail, view, remap } = jobIn(this.#trails, job);
    for (const record of records) {
      const { command } = headOf(record.payload);
      const batch = command.kind === "events" ? await this.#batchOf(record, view, remap) : undefined;
      if (batch) trail.addBatch(batch, record.sequence, record.atMs);
      else if (command.kind === "reset" || command.kind === "delete") trail.addChange(command, record.atMs);
      if (this.#pacer.isDue) await this.#pacer.pause();
    }
  }

  async contributors(job: string, args: ContributorArgs): Promise<ContributorPage> {
    return this.#pacer.run(rankContributors(await this.#settled(job), args));
  }

  async curve(job: string, args: CurveArgs): Promise<Curve> {
    return this.#pacer.run(traceCurve(await this.#settled(job), args));
  }

  beginErasure(job: string, order: EraserOrder): void {
    this.#erasers.set(job, new LogEraser(order, this.#pacer));
  }

  eraseFromJournal(job: string, records: LogRecord[]): Promise<(Uint8Array | null)[]> {
    return jobIn(this.#erasers, job).fromJournal(records);
  }

  eraseFromTransitions(job: string, records: LogRecord[]): Promise<ErasedTransitions> {
    return jobIn(this.#erasers, job).fromTransitions(records);
  }

  end(job: string): void {
    this.#trails.delete(job);
    this.#erasers.delete(job);
  }

  async #postingsOf(records: LogRecord[], view: View): Promise<Postings> {
    const writer = new PostingsWriter(records[0].sequence);
    const remap = remapFor(view.model, this.#pacer);
    for (const record of records) {
      const { command } = headOf(record.payload);
      if (command.kind === "events")
        writer.addHashes((await this.#batchOf(record, view, remap))?.hashes, record.sequence);
      else if (command.kind === "reset" || command.kind === "delete") writer.addEntity(command.entity, record.sequence);
      if (this.#pacer.isDue) await this.#pacer.pause();
    }
    return writer.finish();
  }

  #settled(job: string): Promise<Trail> {
    return this.#pacer.run(jobIn(this.#trails, job).trail.settle());
  }

  /** Undefined if its rows were not kept, or fail under a model that was taken on without them. */
  async #batchOf({ sequence, payload }: LogRecord, { mappedFrom }: View, remap: Remap): Promise<Batch | undefined> {
    try {
      return readBatch(sequence < mappedFrom ? await remap(batchOf(payload)) : batchOf(payload));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}

function jobIn<Job>(jobs: Map<string, Job>, id: string): Job {
  const job = jobs.get(id);
  if (!job) throw new RangeError("This job was begun by a worker that has ended.");
  return job;
}
