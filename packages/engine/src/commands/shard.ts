import type { Attribution } from "../attribution/attribution.ts";
import type { Batch } from "../batch/batch.ts";
import { SLOT_COUNT, type SlotRange } from "../batch/hash.ts";
import { Entity } from "../entities/entity.ts";
import { Population } from "../entities/population.ts";
import type { Slot } from "../entities/slot.ts";
import type { Model } from "../model/model.ts";
import { Viewer } from "../queries/viewer.ts";
import { restoreShared, saveShared } from "../snapshot/shared.ts";
import { restoreSlot, saveSlot } from "../snapshot/slot.ts";
import { Tally, type TransitionCount } from "../transitions/tally.ts";
import { TransitionWriter } from "../transitions/writer.ts";
import type { Share } from "./arrivals.ts";
import type { Applied, Command } from "./command.ts";
import { Edits, isEdit } from "./edits.ts";
import { Fold } from "./fold.ts";
import { Itinerary } from "./itinerary.ts";

/** Events and timers between two chances for the host to do something else: a few milliseconds even in cold code. */
const WORK_PER_STEP = 128;

export interface ShardOptions {
  /** Decides the desires' draws. */
  seed?: number;
  slots?: SlotRange;
}

export interface Replayed {
  events: number;
  entities: number;
  duplicates: number;
  counts: TransitionCount[];
  transitions?: Uint8Array;
}

/**
 * The state machine: a model, and the entities of a range of slots. It does no I/O and reads no clock, so its state
 * and its transitions follow from its commands alone. Long work is a generator, which pauses between slots; a host
 * may answer queries in a pause, and must finish the work before it gives another command or takes a snapshot.
 */
export class Shard {
  readonly model: Model;
  readonly slots: SlotRange;
  readonly population: Population;
  readonly viewer: Viewer;
  clockMs = -Infinity;
  /** The last command applied. */
  sequence = -Infinity;
  readonly #writer: TransitionWriter;
  readonly #entity: Entity;
  readonly #fold: Fold;
  readonly #edits: Edits;
  #dueMs = Infinity;
  #work = 0;
  /** Where `apply` last paused: the slots up to this one have that command already. */
  readonly #paused = { sequence: -Infinity, slot: 0 };

  constructor(model: Model, { seed = 0, slots = { from: 0, to: SLOT_COUNT } }: ShardOptions = {}) {
    this.model = model;
    this.slots = slots;
    this.population = new Population(model, slots, seed);
    const { logic, corrections } = this.population;
    this.viewer = new Viewer(logic);
    this.#writer = new TransitionWriter(logic.scores.all);
    this.#entity = new Entity(this.#writer);
    this.#fold = new Fold(this.#entity, this.population, model.storage.keepMs);
    this.#edits = new Edits(this.#entity, logic, corrections);
  }

  get attribution(): Attribution {
    return this.population.attribution;
  }

  /** A tick later than this may have work to do, and an earlier one has none. */
  nextDueMs(): number {
    return this.#dueMs;
  }

  /** The last command that a slot has, even in a pause of `apply`. */
  sequenceOf(slot: Slot): number {
    const pausedAt = slot.index <= this.#paused.slot ? this.#paused.sequence : -Infinity;
    return Math.max(this.sequence, slot.restoredSequence, pausedAt);
  }

  /** Call for a slot that was filled other than by a command. */
  noteTimers(slot: Slot): void {
    this.#dueMs = Math.min(this.#dueMs, slot.timers.nextDueMs);
  }

  entityCount(): number {
    return this.population.slots.reduce((total, slot) => total + slot.ids.size, 0);
  }

  bytesUsed(): number {
    const { slots, corrections, attribution } = this.population;
    return (
      slots.reduce((total, slot) => total + slot.byteLength, corrections?.byteLength ?? 0) + attribution.bytesUsed()
    );
  }

  /**
   * Runs the timers that are due, then the command, and never refuses. Times must not fall from one command to the
   * next. A slot that was restored with this sequence already in it is left alone.
   */
  *apply(command: Command, sequence: number): Generator<void, Applied> {
    const { atMs } = command;
    const { slots, storesCauses, attribution } = this.population;
    const visitsAll = this.#dueMs < atMs || command.kind === "retract";
    const stop = new Itinerary(command, this.slots, visitsAll);
    this.clockMs = Math.max(this.clockMs, atMs);
    this.#writer.sequence = sequence;
    this.#fold.isReplay = false;
    if (storesCauses) attribution.expire(atMs - this.model.storage.keepMs);
    const isShared = command.kind === "feedback" || command.kind === "setLinks" || command.kind === "delete";
    if (isShared && sequence > this.sequence) attribution.apply(command);

    // Slot by slot, timers first, so that transitions come in the same order however the slots are shared out.
    let found = 0;
    let dueMs = visitsAll ? Infinity : this.#dueMs;
    while (stop.next()) {
      const slot = slots[stop.slot - this.slots.from];
      if (sequence > slot.restoredSequence) {
        this.#runTimers(slot, command);
        found += this.#applyTo(slot, command, stop);
      }
      dueMs = Math.min(dueMs, slot.timers.nextDueMs);
      if (this.#work < WORK_PER_STEP) continue;
      this.#work = 0;
      this.#paused.sequence = sequence;
      this.#paused.slot = stop.slot;
      yield;
    }
    this.#dueMs = dueMs;
    this.sequence = Math.max(this.sequence, sequence);
    return { transitions: this.#writer.take(), duplicates: this.#takeDuplicates(), found };
  }

  /**
   * Takes in the whole of a history, into an empty shard, up to `untilMs`. Each entity lives through its own events
   * and timers in one go, so there is no timer queue, and its row stays in the cache. Yields after each slot.
   */
  *replay(batches: readonly Batch[], untilMs: number, keepsTransitions: boolean): Generator<void, Replayed> {
    const { arrivals } = this.#fold;
    const tally = new Tally(keepsTransitions ? this.#writer : undefined);
    let events = 0;
    let entities = 0;
    this.#fold.isReplay = true;
    this.#entity.sink = tally;
    this.clockMs = untilMs;
    const shares = batches.map((batch) => ({ batch, from: 0, to: batch.slotStart(this.slots.from) }));
    for (const slot of this.population.slots) {
      for (const share of shares) moveShare(share, slot.index);
      slot.ids.sizeLike((this.population.slot(slot.index - 1) ?? slot).ids);
      this.#fold.run(slot, shares, untilMs);
      events += arrivals.count;
      entities += arrivals.groupCount;
      this.noteTimers(slot);
      yield;
    }
    this.#entity.sink = this.#writer;
    const duplicates = this.#takeDuplicates();
    return {
      events: events - duplicates,
      entities,
      duplicates,
      counts: tally.counts(),
      transitions: this.#writer.take(),
    };
  }

  /** One slot, whole. Any shard that owns the slot can restore it. */
  snapshotSlot(index: number): Uint8Array {
    return saveSlot(this.population, index, this.sequence, this.clockMs);
  }

  /** Into a slot that is still empty. */
  restoreSlot(bytes: Uint8Array): void {
    this.noteTimers(restoreSlot(this.population, bytes));
  }

  /** What every shard holds alike, so that any one's will do for all. */
  snapshotShared(): Uint8Array {
    return saveShared(this);
  }

  restoreShared(bytes: Uint8Array): void {
    restoreShared(this, bytes);
  }

  #runTimers(slot: Slot, { kind, atMs }: Command): void {
    const entity = this.#entity;
    entity.clockMs = atMs;
    if (slot.timers.nextDueMs >= atMs) return;
    entity.resumedMs = kind === "resume" ? atMs : -Infinity;
    slot.timers.scan(atMs, (row) => {
      if (slot.dueMsOf(row) < atMs) {
        slot.open(entity, row);
        this.population.logic.advance(entity, atMs);
        slot.close(entity);
        this.#work++;
      }
      return slot.dueMsOf(row);
    });
    entity.resumedMs = -Infinity;
  }

  /** Returns how many entities an edit or a retraction found. */
  #applyTo(slot: Slot, command: Command, { batch, from, to, isEdited }: Itinerary): number {
    if (command.kind === "retract") return this.#edits.retract(slot, command.id);
    if (isEdit(command)) return isEdited ? this.#edits.edit(slot, command) : 0;
    if (batch && to > from) this.#fold.run(slot, [{ batch, from, to }], command.atMs);
    this.#work += to - from;
    return 0;
  }

  #takeDuplicates(): number {
    const { corrections } = this.population;
    const duplicates = corrections?.duplicates ?? 0;
    if (corrections) corrections.duplicates = 0;
    return duplicates;
  }
}

/** Moves a share on from the slot before. */
function moveShare(share: Share, slot: number): void {
  share.from = share.to;
  share.to = share.batch.slotStart(slot + 1);
}
