import { Labels } from "./labels.ts";
import { RowPool, roomIn, withRoom } from "./rows.ts";

const BYTES_AN_EVENT = 28;

/** The events themselves, a row each, in no order. */
export class EventStore<Payload = unknown> {
  readonly labels = new Labels();
  readonly #pool = new RowPool();
  readonly #payloads: (Payload | undefined)[] = [];
  #times = new Float64Array(0);
  #weights = new Float64Array(0);
  #entities = new Int32Array(0);
  #arrivals = new Uint32Array(0);
  #labelOf = new Int32Array(0);
  #room = 0;
  #payloadBytes = 0;

  get size(): number {
    return this.#pool.inUse;
  }

  get bytesUsed(): number {
    return this.size * BYTES_AN_EVENT + this.labels.bytesUsed + this.#payloadBytes;
  }

  add(entity: number, arrival: number, timeMs: number, weight: number, label: number): number {
    const event = this.#pool.take();
    if (event >= this.#room) this.#grow(event);
    this.#times[event] = timeMs;
    this.#weights[event] = weight;
    this.#entities[event] = entity;
    this.#arrivals[event] = arrival;
    this.#labelOf[event] = label;
    return event;
  }

  remove(event: number): void {
    this.labels.remove(this.#labelOf[event]);
    if (event < this.#payloads.length) this.setPayload(event, undefined);
    this.#pool.giveBack(event);
  }

  setPayload(event: number, payload: Payload | undefined): void {
    // Writing far past its end would turn the array into a slow dictionary.
    while (this.#payloads.length <= event) this.#payloads.push(undefined);
    this.#payloadBytes += bytesOf(payload) - bytesOf(this.#payloads[event]);
    this.#payloads[event] = payload;
  }

  payload(event: number): Payload | undefined {
    return this.#payloads[event];
  }

  timeMs(event: number): number {
    return this.#times[event];
  }

  weight(event: number): number {
    return this.#weights[event];
  }

  entity(event: number): number {
    return this.#entities[event];
  }

  arrival(event: number): number {
    return this.#arrivals[event];
  }

  label(event: number): number {
    return this.#labelOf[event];
  }

  type(event: number): string {
    return this.labels.types.nameOf(this.labels.type(this.#labelOf[event]));
  }

  features(event: number): string[] {
    const { labels } = this;
    const label = this.#labelOf[event];
    const names = new Array<string>(labels.count(label));
    for (let at = 0; at < names.length; at++) names[at] = labels.features.nameOf(labels.feature(label, at));
    return names;
  }

  #grow(event: number): void {
    this.#times = withRoom(this.#times, event);
    this.#weights = withRoom(this.#weights, event);
    this.#entities = withRoom(this.#entities, event);
    this.#arrivals = withRoom(this.#arrivals, event);
    this.#labelOf = withRoom(this.#labelOf, event);
    this.#room = roomIn(this.#times, this.#weights, this.#entities, this.#arrivals, this.#labelOf);
  }
}

/** Only text is measured: any other payload belongs to the caller. */
function bytesOf(payload: unknown): number {
  return typeof payload === "string" ? 32 + payload.length : 0;
}
