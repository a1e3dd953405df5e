import type { DurableCursor, LoggedTransition, TransitionPage } from "../service.ts";

export interface LogRecord {
  /** Its position in the log, for good: rewriting a log keeps every record's sequence. */
  sequence: number;
  atMs: number;
  /** A multiple of 8 bytes long. */
  payload: Uint8Array;
}

/** Gives a run of records their new payloads. One that is to stay as it is gets the same object back. */
export type Edit = (records: LogRecord[]) => Promise<Uint8Array[]>;

/** The one ordered log of commands. Sequences count from 1 and have no gaps. */
export interface Journal {
  /** The oldest record that is kept, and the newest that is durable. */
  readonly firstSequence: number;
  readonly lastSequence: number;
  readonly bytes: number;
  readonly syncsTotal: number;
  /**
   * Resolves with the record's sequence once it is durable, before the follower hears of it. Records keep the order
   * of the calls, and when one fails so do all that wait behind it.
   */
  append(payload: Uint8Array, atMs: number): Promise<number>;
  /** Hands over each record that becomes durable from now on, in order. */
  follow(follower: (records: LogRecord[]) => void): void;
  /** The records from one sequence through another, a run at a time. */
  read(from: number, through: number): AsyncIterable<LogRecord[]>;
  /** Lets go of records up to a sequence that are older than `keepMs`. Some may stay a little longer. */
  expire(through: number, keepMs: number, nowMs: number): Promise<void>;
  /** Puts every record so far through `edit`, oldest first, and keeps no copy of an old payload. A crash may stop it between any two. */
  rewrite(edit: Edit): Promise<void>;
}

export type SnapshotPart = [name: string, bytes: Uint8Array];

/** Named parts that replace the last snapshot all together, or not at all. */
export interface SnapshotDraft {
  put(...parts: SnapshotPart[]): Promise<void>;
  commit(): Promise<void>;
  discard(): Promise<void>;
}

/** It stays readable until it is closed, even if a newer one is committed. */
export interface Snapshot {
  readonly names: string[];
  /** The bytes start at a multiple of 8. A store may put them in the memory that `allocate` gives, to spare a copy. */
  get(name: string, allocate?: (length: number) => Uint8Array): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface SnapshotStore {
  /** One draft at a time. */
  draft(): Promise<SnapshotDraft>;
  latest(): Promise<Snapshot | undefined>;
}

/** The transitions that one command brought. */
export interface Brought {
  /** The command's, in the journal. */
  sequence: number;
  atMs: number;
  silent: boolean;
  /** Each shard's `Transitions` columns, in order of slot. */
  parts: Uint8Array[];
}

/**
 * Transitions are a pure function of the journal, so they are durable as soon as their command is. They are readable
 * at once and stored in the background, and recovery brings again whichever were not stored yet.
 */
export interface TransitionStore {
  /** How many there have ever been. */
  readonly count: number;
  /** The sequence of the last command that brought any that are kept, or 0. */
  readonly lastCommand: number;
  readonly unstoredBytes: number;
  /** Ignores a command whose transitions it has already. */
  append(brought: Brought): void;
  /** Stores all that have been appended. */
  flush(): Promise<void>;
  page(after: string | undefined, limit: number): Promise<TransitionPage>;
  latestCursor(back: number): string;
  wait(after: string, signal: AbortSignal): Promise<void>;
  /** Ends every wait. */
  wake(): void;
  expire(nowMs: number): Promise<void>;
  /** As the journal's. Its records are read by `TransitionRecord`. */
  rewrite(edit: Edit): Promise<void>;
}

/** Named blobs that belong to one machine. Any may be lost, since they are made again from the journal. */
export interface IndexStore {
  list(): Promise<string[]>;
  put(name: string, bytes: Uint8Array): Promise<void>;
  /** Fewer bytes where the blob ends, and none if it is gone. */
  read(name: string, offset: number, length: number): Promise<Uint8Array>;
  remove(name: string): Promise<void>;
}

export interface CursorStore {
  /** `initial` is where a new name starts. */
  claim(name: string, initial: string): Promise<DurableCursor>;
}

/**
 * Transitions that have been erased from the log and that a reader has yet to take. Each is encrypted with that
 * reader's secret, which is not stored, so the files alone tell nothing of them.
 */
export interface Outbox {
  /** By cursor: those that are in memory, where any reader finds them. Its user adds and drops them. */
  readonly farewells: Map<string, LoggedTransition>;
  /** Resolves once `farewells` has those that other machines hold. Unset if there are no others. */
  readonly recalled?: Promise<void>;
  /** Keeps transitions for this reader from now on, and returns those that are kept for it already. */
  admit(reader: string, secret: string): LoggedTransition[];
  /** Resolves once they are stored for each reader whose cursor is before them. */
  keep(entries: LoggedTransition[], untilMsOf: (entry: LoggedTransition) => number): Promise<void>;
  /** Drops those that have been taken, or whose time is up. */
  expire(nowMs: number): Promise<void>;
}

/** Everything that outlives a process. */
export interface Storage {
  journal: Journal;
  snapshots: SnapshotStore;
  transitions: TransitionStore;
  cursors: CursorStore;
  index: IndexStore;
  outbox: Outbox;
  /** Checks a little more of what the start did not read, and rejects if it is damaged. Unset if the store does that. */
  checkMore?(): Promise<void>;
  /** Where a person finds each, for errors. */
  places: Record<"journal" | "snapshot" | "transitions", string>;
  close(): Promise<void>;
}
