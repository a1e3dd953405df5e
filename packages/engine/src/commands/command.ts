import type { FeedbackCommand, SetLinksCommand } from "../attribution/commands.ts";
import type { Value } from "../model/model.ts";

/**
 * Everything that can change an engine. Each carries its time, and every shard is given every command. Apart from
 * the bytes of a batch, a command is plain JSON.
 */
export type Command = { atMs: number } & (
  | { kind: "events"; batch: Uint8Array }
  /** Only runs the timers that are due. */
  | { kind: "tick" }
  /** The first command after downtime: flags catch up, and no desire fires for the time that was missed. */
  | { kind: "resume" }
  | Change
);

/** A command that a caller may give, before it is stamped with the clock. */
export type Change =
  /** A null value unsets. With `forMs`, the earlier values return after that long. */
  | { kind: "setAttrs"; entity: string; attrs: Record<string, Value>; forMs?: number }
  /** Zeroes the named score or desire, or all of them. */
  | { kind: "reset"; entity: string; name?: string }
  | { kind: "delete"; entity: string }
  | { kind: "retract"; id: string }
  | FeedbackCommand
  | SetLinksCommand;

/** What one shard did for one command. */
export interface Applied {
  /** Encoded columns, read by `Transitions`. Unset when there were none. */
  transitions?: Uint8Array;
  /** Events that repeated an id and changed nothing. */
  duplicates: number;
  /** The entities that were set, reset or deleted, or the events that were retracted. */
  found: number;
}
