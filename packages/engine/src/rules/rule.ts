import type { Entity } from "../entities/entity.ts";

/** A flag or a desire: state in an entity's row that changes with its events and with time, and announces it. */
export interface Rule {
  readonly name: string;
  /**
   * Looks at the entity at `entity.nowMs`, after all of that instant's events or a command. It announces what changed
   * to `entity.sink`, and calls `entity.wakeAt` if time alone could change anything more.
   */
  judge(entity: Entity): void;
  /**
   * The clock has passed `entity.nowMs`, when the entity's timer was due, perhaps for another rule. It does the
   * same as `judge`, but the instant is over: `wakeAt` must be given a later one.
   */
  wake(entity: Entity): void;
  /** The last instant at which the rule's state changed. A late event is judged no earlier. */
  changedMs(entity: Entity): number;
  /** The entity must not be forgotten until this has passed. */
  liveUntilMs(entity: Entity): number;
}
