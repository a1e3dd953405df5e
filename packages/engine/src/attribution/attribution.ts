import { columnsOf, type EventColumns, EventIndex, featuresAt, NONE } from "@ebbline/segment-index";
import type { Batch } from "../batch/batch.ts";
import type { Measures } from "../batch/measures.ts";
import { compareText } from "../compare-text.ts";
import { itemsOf, textOf } from "../expressions/values.ts";
import type { Model, Value } from "../model/model.ts";
import { jsonSection, Sections } from "../sections/sections.ts";
import type { FeedbackCommand, SetLinksCommand } from "./commands.ts";
import { LinkBook, type LinkBookState } from "./links/link-book.ts";
import { Members } from "./members.ts";
import { decodeSlot, encodeSlot, type History } from "./slot-snapshot.ts";

const SHARED_VERSION = 1;
/** With one more for each event added since, expiry keeps up with ingest and never makes a long pause. */
const EXPIRED_A_CALL = 8192;
const NO_FEATURES: string[] = [];

/** The shard's entities, each known by the number `row * 256 + slot`. */
export interface EntityDirectory {
  idOf(entity: number): string;
  /** -1 if the shard has no such entity. */
  find(id: string): number;
  attr(entity: number, name: string, nowMs: number): Value;
}

/** An index of events whose payload is their `show` fields, as JSON. */
export type StoredEvents = EventIndex<string>;

/**
 * What one shard keeps in order to answer "why". Events belong to their entity's slot. Links and feedback are the
 * same on every shard, so that any of them can score its own events for an outcome that happened elsewhere.
 */
export class Attribution {
  readonly entities: EntityDirectory;
  readonly links: LinkBook;
  readonly causes: StoredEvents;
  readonly outcomes: StoredEvents;
  readonly #members = new Members();
  readonly #causeTypes: Set<string>;
  readonly #outcomeTypes: Set<string>;
  readonly #weightAt: number;
  readonly #keepMs: number;
  #expiredBeforeMs = -Infinity;
  #addedSinceExpiry = 0;

  constructor(model: Model, measures: Measures, entities: EntityDirectory) {
    const byId = (member: number, other: number): number => compareText(this.idOf(member), this.idOf(other));
    this.entities = entities;
    this.links = new LinkBook(model.outcomes, model.inputs[0]);
    this.causes = new EventIndex(model.storage.segmentMs, byId);
    this.outcomes = new EventIndex(model.storage.segmentMs, byId);
    this.#causeTypes = new Set(model.outcomes.flatMap(({ causes }) => causes.map((cause) => cause.type)));
    this.#outcomeTypes = new Set(model.outcomes.map((outcome) => outcome.name));
    this.#weightAt = model.outcomes.length > 0 ? measures.weight() : NONE;
    this.#keepMs = model.storage.keepMs;
  }

  /** Stores the event if it can be a cause or is an outcome. Returns a handle for `remove`, or -1 if not stored. */
  add(entity: number, batch: Batch, event: number, timeMs: number): number {
    if (this.#weightAt === NONE) return NONE;
    // Events that are not stored are counted too, so that a ref outlives a change to the model's types.
    const member = this.#members.findOrAdd(entity);
    const arrival = this.#members.takeArrival(member);
    const type = batch.type(event);
    const isCause = covers(this.#causeTypes, type);
    const isOutcome = covers(this.#outcomeTypes, type);
    if (!(isCause || isOutcome) || timeMs < this.#expiredBeforeMs) return NONE;
    const weight = batch.numbers[event * batch.numberCount + this.#weightAt];
    const shown = batch.shown(event);
    const fields = shown && JSON.stringify(shown);
    if (isCause)
      attach(this.causes, this.causes.add(member, arrival, timeMs, weight, type, batch.features(event)), fields);
    if (isOutcome) attach(this.outcomes, this.outcomes.add(member, arrival, timeMs, weight, type, NO_FEATURES), fields);
    this.#addedSinceExpiry++;
    return arrival;
  }

  /** Does nothing if the event was never stored, or has expired. */
  remove(entity: number, timeMs: number, handle: number): void {
    const member = this.#members.find(entity);
    if (member === NONE) return;
    for (const index of [this.causes, this.outcomes]) {
      const event = index.find(member, timeMs, handle);
      if (event !== NONE) index.remove(event);
    }
  }

  removeEntity(entity: number): void {
    const member = this.#members.find(entity);
    if (member === NONE) return;
    for (const index of [this.causes, this.outcomes]) for (const event of index.eventsOf(member)) index.remove(event);
    this.#members.remove(member);
  }

  /** Frees some of what is older. From the first call on, queries see only the last `keep`, freed or not. */
  expire(beforeMs: number): void {
    this.#expiredBeforeMs = Math.max(this.#expiredBeforeMs, beforeMs);
    const limit = EXPIRED_A_CALL + this.#addedSinceExpiry;
    this.#addedSinceExpiry = 0;
    this.causes.expire(beforeMs, limit);
    this.outcomes.expire(beforeMs, limit);
  }

  /** Changes the shared state. Every shard applies each of these once, whoever owns the entity. */
  apply(command: FeedbackCommand | SetLinksCommand | { kind: "delete"; entity: string }): void {
    if (command.kind === "feedback") this.links.judge(command);
    else if (command.kind === "setLinks") this.links.setFitted(command.outcomes);
    else this.links.erase(command.entity);
  }

  /** The earliest time of an event that a query at `nowMs` may see. */
  horizonMs(nowMs: number): number {
    return this.#expiredBeforeMs === -Infinity ? -Infinity : Math.max(this.#expiredBeforeMs, nowMs - this.#keepMs);
  }

  /** The indexes' numbers for those of these entities that the shard knows, each once. */
  membersOf(ids: readonly string[]): number[] {
    const members = ids.map((id) => this.#members.find(this.entities.find(id)));
    return [...new Set(members)].filter((member) => member !== NONE);
  }

  idOf(member: number): string {
    return this.entities.idOf(this.#members.entityOf(member));
  }

  /** The ids that one of an entity's attributes lists. None if the shard does not own the entity. */
  relatedTo(id: string, attr: string, nowMs: number): string[] {
    const entity = this.entities.find(id);
    return entity < 0 ? [] : itemsOf(this.entities.attr(entity, attr, nowMs)).map(textOf);
  }

  /** A copy of one slot's events. It costs only as much as the slot holds. */
  history(slot: number, nowMs: number): History {
    const members = this.#members.inSlot(slot);
    const horizonMs = this.horizonMs(nowMs);
    const copy = (index: StoredEvents): EventColumns<string> => {
      const events: number[] = [];
      for (const member of members) index.eventsOf(member, horizonMs, events);
      const columns = columnsOf(index.store, events);
      return { ...columns, entities: columns.entities.map((member) => this.#members.entityOf(member)) };
    };
    return { causes: copy(this.causes), outcomes: copy(this.outcomes) };
  }

  snapshotSlot(slot: number): Uint8Array {
    const members = this.#members.inSlot(slot);
    return encodeSlot({
      entities: members.map((member) => this.#members.entityOf(member)),
      arrivals: Uint32Array.from(members, (member) => this.#members.arrivals(member)),
      ...this.history(slot, -Infinity),
    });
  }

  restoreSlot(slot: number, bytes: Uint8Array): void {
    const state = decodeSlot(bytes);
    for (const member of this.#members.inSlot(slot)) this.removeEntity(this.#members.entityOf(member));
    if (!state) return;
    state.entities.forEach((entity, at) => {
      this.#members.setArrivals(this.#members.findOrAdd(entity), state.arrivals[at]);
    });
    this.#restore(this.causes, state.causes);
    this.#restore(this.outcomes, state.outcomes);
  }

  snapshotShared(): Uint8Array {
    return Sections.pack(SHARED_VERSION, [Float64Array.of(this.#expiredBeforeMs), jsonSection(this.links.state())]);
  }

  restoreShared(bytes: Uint8Array): void {
    const sections = new Sections(bytes);
    if (sections.version !== SHARED_VERSION) throw new RangeError("These links are from another version of Ebbline.");
    this.#expiredBeforeMs = sections.view(0, Float64Array)[0];
    this.links.restore(sections.json<LinkBookState>(1));
  }

  bytesUsed(): number {
    return this.causes.bytesUsed + this.outcomes.bytesUsed + this.#members.bytesUsed + this.links.bytesUsed;
  }

  #restore(index: StoredEvents, columns: EventColumns<string>): void {
    const { entities, arrivals, times, weights, types, typeNames } = columns;
    const events = entities.map((entity, at) =>
      index.add(
        this.#members.find(entity),
        arrivals[at],
        times[at],
        weights[at],
        typeNames[types[at]],
        featuresAt(columns, at),
      ),
    );
    for (const [at, fields] of columns.payloads) attach(index, events[at], fields);
  }
}

function covers(types: Set<string>, type: string): boolean {
  return types.has(type) || types.has("*");
}

function attach(index: StoredEvents, event: number, fields: string | undefined): void {
  if (fields !== undefined) index.store.setPayload(event, fields);
}
