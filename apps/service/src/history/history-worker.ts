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
import { transfer } from "comlink";
import pLimit from "p-limit";
import { batchOf, headOf } from "../ingest/entry.ts";
import { tooLargeToCopy } from "../shards/large-bytes.ts";
import { Pacer } from "../shards/pacer.ts";
import type { LogRecord } from "../storage/storage.ts";
import { type Postings, PostingsWriter, packSpan } from "./contributors/postings.ts";
import type { ModelEntry } from "./entries.ts";
import { type ErasedTransitions, type EraserOrder, LogEraser } from "./erasure/log-eraser.ts";
import { remapRecords } from "./model-change/remap-records.ts";
import { type Remap, remapFor } from "./stored-rows.ts";

const SLICE_MS = 4;

/** How to read stored batches as the model in force sees them: those before `mappedFrom` are mapped again. */
export interface View {
  model: Model;
  mappedFrom: number;
}

interface TrailJob {
  trail: Trail;
  view: View;
  remap: Remap;
}

/** All that history asks to be done for each event, on a shard's thread or a spare one. A job lasts several calls. */
export class HistoryWorker {
  readonly #pacer = new Pacer(SLICE_MS);
  readonly #indexing = pLimit(1);
  readonly #trails = new Map<string, TrailJob>();
  #eraser!: LogEraser;

  postingsOf(records: LogRecord[], view: View): Promise<Postings> {
    return this.#indexing(() => this.#postingsOf(records, view));
  }

  packSpan(postings: Postings): Uint8Array {
    const span = packSpan(postings);
    return transfer(span, tooLargeToCopy([span]));
  }

  beginTrail(job: string, view: View, args: TrailArgs, standing: Standing): void {
    const trail = new Trail(view.model, args, standing);
    this.#trails.set(job, { trail, view, remap: remapFor(view.model, this.#pacer) });
  }

  async extendTrail(job: string, records: LogRecord[]): Promise<void> {
    const { trail, view, remap } = this.#trailJob(job);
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

  async remap(entry: ModelEntry, records: LogRecord[]): Promise<(Uint8Array | null)[]> {
    const payloads = await remapRecords(entry, records, remapFor(entry.model.checked, this.#pacer));
    return transfer(payloads, tooLargeToCopy(payloads));
  }

  /** For a thread of the job's own: erasing from a record cannot pause. */
  beginErasure(order: EraserOrder): void {
    this.#eraser = new LogEraser(order, this.#pacer);
  }

  async eraseFromJournal(records: LogRecord[]): Promise<(Uint8Array | null)[]> {
    const payloads = await this.#eraser.fromJournal(records);
    return transfer(payloads, tooLargeToCopy(payloads));
  }

  async eraseFromTransitions(records: LogRecord[]): Promise<ErasedTransitions> {
    const erased = await this.#eraser.fromTransitions(records);
    return transfer(erased, tooLargeToCopy(erased.payloads));
  }

  end(job: string): void {
    this.#trails.delete(job);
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
    const postings = writer.finish();
    return transfer(postings, tooLargeToCopy([postings.hashes, postings.offsets]));
  }

  #trailJob(id: string): TrailJob {
    const job = this.#trails.get(id);
    if (!job) throw new RangeError("This job was begun by a worker that has ended.");
    return job;
  }

  #settled(job: string): Promise<Trail> {
    return this.#pacer.run(this.#trailJob(job).trail.settle());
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
