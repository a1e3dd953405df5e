import type { Attribution } from "../attribution/attribution.ts";
import type { Arrivals } from "../commands/arrivals.ts";
import type { Entity } from "../entities/entity.ts";
import { Event } from "../entities/event.ts";
import { grown } from "../entities/grown.ts";
import type { Slot } from "../entities/slot.ts";
import type { Logic } from "../rules/logic.ts";
import type { Score } from "../rules/scores.ts";
import { Ledger, NO_ENTRY } from "./ledger.ts";
import { Recomputation } from "./recomputation.ts";

/** The handle of an event that is not among the stored causes. */
export const NO_CAUSE = -1;
/** An entity's entries are looked over for old ones each time they have doubled, and grown by this many. */
const PRUNE_STEP = 32;

/** While a batch is admitted, an entry's cause names the arrival that it waits for. */
const waitingFor = (arrival: number): number => NO_CAUSE - 1 - arrival;

/** The `eventKey` of each of an entity's events: those in a score, and those that a reset has taken out of it. */
export type LiveEvents = Record<"counted" | "reset", number[]>;

/** What event ids add: a repeat counts once, a changed repeat replaces the first, and an event can be retracted. */
export class Corrections {
  /** The repeats that changed nothing. The caller takes them, and starts the count again. */
  duplicates = 0;
  /** Whether the last `admit` replaced an event that had been applied, so that the entity must be recomputed. */
  replaced = false;
  readonly #logic: Logic;
  readonly #recomputation: Recomputation;
  readonly #causes: Attribution;
  readonly #ledgers: Ledger[] = [];
  readonly #stored: Event;
  readonly #firstCell: number;
  /** Counts down the entries until the next pruning. */
  readonly #allowanceCell: number;
  /** How long after an event a window, a wait or a stored cause can still depend on it. */
  readonly #reachMs: number;
  #entryOf = new Int32Array(0);
  #serialBefore = 0;

  constructor(logic: Logic, causes: Attribution, causesKeptMs: number) {
    this.#logic = logic;
    this.#stored = new Event(logic.measures);
    this.#causes = causes;
    this.#recomputation = new Recomputation(logic);
    this.#firstCell = logic.layout.cells("ledger", [NO_ENTRY, PRUNE_STEP]);
    this.#allowanceCell = this.#firstCell + 1;
    const windowMs = Math.max(0, ...logic.conditions.windows.map((window) => window.withinMs));
    const waitMs = Math.max(0, ...logic.flags.map((flag) => flag.definition.forMs));
    this.#reachMs = Math.max(windowMs + waitMs, causesKeptMs);
  }

  get byteLength(): number {
    return this.#ledgers.reduce((total, ledger) => total + ledger.byteLength, 0);
  }

  ledgerOf({ index }: Slot): Ledger {
    this.#ledgers[index] ??= new Ledger(this.#logic.measures);
    return this.#ledgers[index];
  }

  /**
   * Enters one entity's arrivals in the ledger, in order of arrival. Only the last version of each event stays in
   * `arrivals.order`, and only if it is news. Returns where those that stay end.
   */
  admit(entity: Entity, arrivals: Arrivals, event: Event, from: number, to: number): number {
    const ledger = this.ledgerOf(entity.slot);
    const { order } = arrivals;
    this.#entryOf = grown(this.#entryOf, arrivals.count, 2);
    this.#serialBefore = ledger.serial;
    this.replaced = false;
    for (let place = from; place < to; place++) {
      arrivals.moveTo(event, order[place]);
      this.#entryOf[order[place]] = this.#enter(entity, ledger, event, order[place]);
    }
    let end = from;
    for (let place = from; place < to; place++) {
      const arrival = order[place];
      if (ledger.causeOf(this.#entryOf[arrival]) === waitingFor(arrival)) order[end++] = arrival;
    }
    return end;
  }

  /** Notes that an admitted arrival is being applied, and returns whether it corrects one applied before. */
  applying(entity: Entity, arrival: number, causeHandle: number): boolean {
    const ledger = this.ledgerOf(entity.slot);
    ledger.setCause(this.#entryOf[arrival], causeHandle);
    return ledger.serialOf(this.#entryOf[arrival]) < this.#serialBefore;
  }

  /** Takes out one of the entity's entries. The entity must then be recomputed. */
  retract(entity: Entity, entry: number): void {
    const ledger = this.ledgerOf(entity.slot);
    this.#removeCause(entity, ledger, entry);
    const others = this.#entriesOf(entity).filter((other) => other !== entry);
    ledger.remove(entry);
    this.#rechain(entity, others);
  }

  recompute(entity: Entity): void {
    this.#recomputation.run(entity, this.ledgerOf(entity.slot), this.#entriesOf(entity));
  }

  reset(entity: Entity, name?: string): void {
    this.#recomputation.reset(entity, this.ledgerOf(entity.slot), name);
  }

  /** Lets go of the ids of events that can no longer affect an answer, if enough have come to be worth a look. */
  prune(entity: Entity): void {
    if (entity.get(this.#allowanceCell) > 0) return;
    const ledger = this.ledgerOf(entity.slot);
    const entries = this.#entriesOf(entity);
    const firstLive = entries.findIndex((entry) => this.#liveUntilMs(ledger, entry) >= entity.clockMs);
    const spent = entries.splice(0, firstLive < 0 ? entries.length : firstLive);
    entity.set(this.#allowanceCell, entries.length + PRUNE_STEP);
    if (spent.length === 0) return;
    this.#recomputation.absorb(entity, ledger, spent);
    for (const entry of spent) ledger.remove(entry);
    this.#rechain(entity, entries);
  }

  liveEvents(entity: Entity, score: Score): LiveEvents {
    const ledger = this.ledgerOf(entity.slot);
    const firstSerial = this.#recomputation.countsFrom(entity, score);
    const event = this.#stored;
    const live: LiveEvents = { counted: [], reset: [] };
    for (const entry of ledger.chainFrom(entity.get(this.#firstCell))) {
      ledger.read(entry, event);
      const keys = ledger.serialOf(entry) >= firstSerial ? live.counted : live.reset;
      keys.push(ledger.keyOf(entry, event.number(score.measure)));
    }
    return live;
  }

  /** Frees the entries of an entity that is going. */
  release(entity: Entity): void {
    const ledger = this.ledgerOf(entity.slot);
    for (const entry of ledger.chainFrom(entity.get(this.#firstCell))) ledger.remove(entry);
  }

  #enter(entity: Entity, ledger: Ledger, event: Event, arrival: number): number {
    const { serial } = ledger;
    const entry = ledger.entryFor(entity.row, event);
    if (ledger.serial > serial) {
      ledger.chain(entry, entity.get(this.#firstCell));
      entity.set(this.#firstCell, entry);
      entity.set(this.#allowanceCell, entity.get(this.#allowanceCell) - 1);
    } else if (ledger.repeats(entry, event)) {
      this.duplicates++;
      return entry;
    } else if (ledger.causeOf(entry) >= NO_CAUSE) {
      this.#removeCause(entity, ledger, entry);
      this.replaced = true;
    }
    ledger.write(entry, event);
    ledger.setCause(entry, waitingFor(arrival));
    // A replay admits all of an entity's events at once, and forgetting it between two would lose the later entry.
    this.#logic.keep(entity, event.timeMs);
    return entry;
  }

  #removeCause(entity: Entity, ledger: Ledger, entry: number): void {
    const handle = ledger.causeOf(entry);
    if (handle > NO_CAUSE) this.#causes.remove(entity.number, ledger.timeOf(entry), handle);
  }

  /** Oldest first. */
  #entriesOf(entity: Entity): number[] {
    const ledger = this.ledgerOf(entity.slot);
    return ledger
      .chainFrom(entity.get(this.#firstCell))
      .sort((a, b) => ledger.timeOf(a) - ledger.timeOf(b) || ledger.serialOf(a) - ledger.serialOf(b));
  }

  #rechain(entity: Entity, entries: number[]): void {
    const ledger = this.ledgerOf(entity.slot);
    let next = NO_ENTRY;
    for (const entry of entries) {
      ledger.chain(entry, next);
      next = entry;
    }
    entity.set(this.#firstCell, next);
  }

  #liveUntilMs(ledger: Ledger, entry: number): number {
    const event = this.#stored;
    ledger.read(entry, event);
    const faded = this.#logic.scores.all.map((score) => score.fadedMs(event.number(score.measure), event.timeMs));
    return Math.max(event.timeMs, ...faded) + this.#reachMs;
  }
}
