import { hashBytes } from "../batch/hash.ts";
import type { Shard } from "../commands/shard.ts";
import { Entity } from "../entities/entity.ts";
import type { Slot } from "../entities/slot.ts";
import { Sections } from "../sections/sections.ts";
import { SILENT } from "../transitions/sink.ts";
import { TransitionWriter } from "../transitions/writer.ts";
import { type Difference, Differences } from "./differences.ts";
import { Inheritance } from "./inheritance.ts";
import { findsSameEvents } from "./mapping.ts";

/** This code runs seldom, so it starts cold: a whole slot would hold up reads for tens of milliseconds. */
const ROWS_A_STEP = 256;

export interface Succeeded {
  /** One for each flag that differs, for each entity. */
  transitions?: Uint8Array;
  differences: Difference[];
}

export interface Handover {
  /** The former shard has run its timers up to here. */
  atMs: number;
  sequence: number;
  /** Whether the next shard has been through the history, or is empty. `needsRebuild` says which it must be. */
  isRebuilt: boolean;
}

/** Makes `next` the continuation of `former` under another model. `former` is only read, and may go on serving. */
export function* succeed(former: Shard, next: Shard, handover: Handover): Generator<void, Succeeded> {
  const { atMs, sequence } = handover;
  yield* next.apply({ kind: "tick", atMs }, sequence);
  next.attribution.links.restore(former.attribution.links.state());
  const succession = new Succession(former, next, handover);
  for (const slot of next.population.slots) {
    yield* succession.run(former.population.slot(slot.index) as Slot, slot);
    next.noteTimers(slot);
    yield;
  }
  return succession.result();
}

class Succession {
  readonly #former: Shard;
  readonly #next: Shard;
  readonly #isRebuilt: boolean;
  readonly #findsSameEvents: boolean;
  readonly #inheritance: Inheritance;
  readonly #writer: TransitionWriter;
  readonly #differences: Differences;
  readonly #ancestor = new Entity(SILENT);
  readonly #heir: Entity;

  constructor(former: Shard, next: Shard, { atMs, sequence, isRebuilt }: Handover) {
    this.#former = former;
    this.#next = next;
    this.#isRebuilt = isRebuilt;
    this.#findsSameEvents = findsSameEvents(former.model, next.model);
    this.#inheritance = new Inheritance(former, next, isRebuilt);
    this.#writer = new TransitionWriter(next.population.logic.scores.all);
    this.#writer.sequence = sequence;
    this.#differences = new Differences(this.#writer);
    this.#heir = new Entity(this.#differences);
    for (const entity of [this.#ancestor, this.#heir]) entity.nowMs = entity.clockMs = atMs;
  }

  *run(from: Slot, to: Slot): Generator<void, void> {
    if (!this.#isRebuilt) this.#transplant(from, to);
    to.vacatedMs = Math.max(from.vacatedMs, to.vacatedMs);
    const formerRows = matchRows(from, to);
    to.rows.reserve(to.ids.rowCount);
    for (let first = 0; first < formerRows.length; first += ROWS_A_STEP) {
      yield;
      this.#passRows(from, to, formerRows.subarray(0, first + ROWS_A_STEP), first);
    }
  }

  #passRows(from: Slot, to: Slot, formerRows: Int32Array, first: number): void {
    const heir = this.#heir;
    for (let row = first; row < formerRows.length; row++) {
      if (!to.ids.has(row)) continue;
      to.open(heir, row);
      if (formerRows[row] >= 0) {
        this.#ancestor.moveTo(from, formerRows[row]);
        this.#follow();
      } else {
        this.#inheritance.passAnnounced(undefined, heir);
        this.#next.population.logic.judge(heir);
      }
      to.close(heir);
    }
  }

  result(): Succeeded {
    return { transitions: this.#writer.take(), differences: this.#differences.list() };
  }

  #follow(): void {
    const [ancestor, heir] = [this.#ancestor, this.#heir];
    const { logic } = this.#next.population;
    const hasLostItsEvents = this.#isRebuilt && !this.#findsSameEvents && !heir.exists;
    this.#inheritance.pass(ancestor, heir);
    for (const flag of this.#inheritance.endedFlags) {
      if (flag.isRaised(ancestor)) heir.sink.announce(heir, flag.cleared, true);
    }
    if (hasLostItsEvents && logic.attributes.liveUntilMs(heir) < heir.nowMs) {
      for (const flag of logic.flags) flag.withdraw(heir);
      heir.slot.wipe(heir);
    } else {
      logic.judge(heir);
    }
  }

  /** With no rebuild every entity keeps its row number, so what refers to rows is taken over whole. */
  #transplant(from: Slot, to: Slot): void {
    const [former, next] = [this.#former.population, this.#next.population];
    to.ids.restore(new Sections(from.ids.save()));
    if (!this.#findsSameEvents) return;
    if (former.corrections) next.corrections?.ledgerOf(to).takeOver(former.corrections.ledgerOf(from));
    if (former.storesCauses && next.storesCauses) {
      next.attribution.restoreSlot(to.index, former.attribution.snapshotSlot(from.index));
    }
  }
}

/** Gives each of the former slot's entities a row in the next. Returns the former row of each row there, or -1. */
function matchRows({ ids }: Slot, to: Slot): Int32Array {
  const formerRows = new Int32Array(ids.rowCount + to.ids.rowCount).fill(-1);
  for (let row = 0; row < ids.rowCount; row++) {
    if (!ids.has(row)) continue;
    const [start, end] = [ids.startOf(row), ids.endOf(row)];
    formerRows[to.ids.intern(ids.words, start, end, hashBytes(ids.arena, start, end))] = row;
  }
  return formerRows;
}
