import { NONE, RowPool, withRoom } from "@ebbline/segment-index";
import { SLOT_COUNT } from "../batch/hash.ts";

const slotOf = (entity: number): number => entity % SLOT_COUNT;
const rowOf = (entity: number): number => Math.floor(entity / SLOT_COUNT);

/**
 * The numbers by which the indexes know entities, and each entity's count of arrivals. A shard's own numbers
 * (`row * 256 + slot`) leave a gap for every slot that it does not own; these leave none.
 */
export class Members {
  readonly #pool = new RowPool();
  readonly #bySlot = Array.from({ length: SLOT_COUNT }, () => new Int32Array(0));
  #entities = new Float64Array(0);
  #arrivals = new Uint32Array(0);

  get bytesUsed(): number {
    return this.#pool.inUse * 24;
  }

  /** NONE for an entity that has had no event, and for -1. */
  find(entity: number): number {
    return entity < 0 ? NONE : (this.#bySlot[slotOf(entity)][rowOf(entity)] ?? NONE);
  }

  findOrAdd(entity: number): number {
    const known = this.find(entity);
    if (known !== NONE) return known;
    const member = this.#pool.take();
    const slot = slotOf(entity);
    this.#bySlot[slot] = withRoom(this.#bySlot[slot], rowOf(entity), NONE);
    this.#bySlot[slot][rowOf(entity)] = member;
    this.#entities = withRoom(this.#entities, member);
    this.#arrivals = withRoom(this.#arrivals, member);
    this.#entities[member] = entity;
    this.#arrivals[member] = 0;
    return member;
  }

  remove(member: number): void {
    const entity = this.#entities[member];
    this.#bySlot[slotOf(entity)][rowOf(entity)] = NONE;
    this.#pool.giveBack(member);
  }

  entityOf(member: number): number {
    return this.#entities[member];
  }

  /** In order of row. */
  inSlot(slot: number): Int32Array {
    return this.#bySlot[slot].filter((member) => member !== NONE);
  }

  /** Counting by entity makes an event's number the same however entities are spread over shards. */
  takeArrival(member: number): number {
    return this.#arrivals[member]++;
  }

  arrivals(member: number): number {
    return this.#arrivals[member];
  }

  setArrivals(member: number, count: number): void {
    this.#arrivals[member] = count;
  }
}
