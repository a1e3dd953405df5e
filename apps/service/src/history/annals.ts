import {
  findsSameEvents,
  type InputMapping,
  isSame,
  jsonSection,
  mapsAlike,
  newErasedToken,
} from "@ebbline/engine/shard";
import type { EntryHead } from "../ingest/entry.ts";
import type { ServedModel } from "../service.ts";
import type { Snapshot, SnapshotPart } from "../storage/storage.ts";
import type { ModelEntry } from "./entries.ts";

const PART = "annals";

/** The model in force, and how it stands to the journal's older records. */
export interface Epoch {
  model: ServedModel;
  /** Batches before this record were mapped another way, and are mapped again from their rows to be read. */
  mappedFrom: number;
  /** Batches before this record may name other entities than their rows do now. */
  namedFrom: number;
  /** What arrived before this was discarded under an earlier model. */
  keptFromMs: number;
  formerInputs: InputMapping[];
}

/** An entity that is gone from the answers, and not yet from the files. */
export interface Erased {
  /** The records that erased it, in order. */
  sequences: number[];
  firstAtMs: number;
  token: string;
}

interface Saved {
  epoch: Epoch;
  erased: [string, Erased][];
  compactedAt: number;
}

/** What the journal says about itself: its model, and what is still to be erased from it. It is a fold of the journal. */
export class Annals {
  epoch: Epoch;
  erased = new Map<string, Erased>();
  /** The record that told of the last compaction. */
  compactedAt = 0;

  /** `model` is the one that the journal began with. */
  constructor(model: ServedModel) {
    this.epoch = { model, mappedFrom: 0, namedFrom: 0, keptFromMs: 0, formerInputs: [] };
  }

  /** Undefined if the snapshot is from before any was saved. */
  static async savedIn(snapshot: Snapshot): Promise<Saved | undefined> {
    return snapshot.names.includes(PART) ? JSON.parse(new TextDecoder().decode(await snapshot.get(PART))) : undefined;
  }

  /** What arrived before this is not part of the history, whether or not its file has gone yet. */
  horizonMs(nowMs: number): number {
    const { historyMs } = this.epoch.model.checked.storage;
    if (historyMs === 0) return Infinity;
    return Math.max(this.epoch.keptFromMs, historyMs === null ? 0 : nowMs - historyMs);
  }

  /** Noting a record again does no harm. */
  note({ command }: EntryHead, sequence: number, atMs: number): void {
    if (command.kind === "delete") this.#noteErasure(command.entity, sequence, atMs);
    else if (command.kind === "model") this.#noteModel(command, sequence);
    else if (command.kind === "compacted") this.#noteCompaction(command.through, sequence);
  }

  save(): SnapshotPart {
    const saved: Saved = { epoch: this.epoch, erased: [...this.erased], compactedAt: this.compactedAt };
    return [PART, jsonSection(saved)];
  }

  async restore(snapshot: Snapshot): Promise<void> {
    const saved = await Annals.savedIn(snapshot);
    if (saved) Object.assign(this, saved, { erased: new Map(saved.erased) });
  }

  #noteErasure(entity: string, sequence: number, atMs: number): void {
    const erased = this.erased.get(entity) ?? { sequences: [], firstAtMs: atMs, token: newErasedToken() };
    if (!erased.sequences.includes(sequence)) erased.sequences.push(sequence);
    this.erased.set(entity, erased);
  }

  #noteModel({ model, keptFromMs }: ModelEntry, sequence: number): void {
    const { mappedFrom, namedFrom, formerInputs } = this.epoch;
    const [former, next] = [this.epoch.model.checked, model.checked];
    const isNamedAlike = findsSameEvents(former, next);
    const ended = former.inputs.filter((input) => !formerInputs.some((known) => isSame(known, input)));
    this.epoch = {
      model,
      mappedFrom: mapsAlike(former, next) ? mappedFrom : sequence,
      namedFrom: isNamedAlike ? namedFrom : sequence,
      keptFromMs,
      formerInputs: isNamedAlike ? formerInputs : [...formerInputs, ...ended],
    };
  }

  #noteCompaction(through: number, sequence: number): void {
    this.compactedAt = sequence;
    for (const [entity, erased] of this.erased) {
      erased.sequences = erased.sequences.filter((erasedAt) => erasedAt > through);
      if (erased.sequences.length === 0) this.erased.delete(entity);
    }
  }
}
