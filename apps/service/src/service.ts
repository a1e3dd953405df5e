import type {
  Command,
  ContributorArgs,
  ContributorPage,
  Curve,
  CurveArgs,
  EntityState,
  FlagChanges,
  Model,
  queries,
  Transition,
} from "@ebbline/engine/shard";

type Queries = typeof queries;
export type QueryName = keyof Queries;
export type QueryArgs<Name extends QueryName> = Parameters<Queries[Name]["partial"]>[1];
export type QueryAnswer<Name extends QueryName> = ReturnType<Queries[Name]["merge"]>;

type Untimed<Each> = Each extends unknown ? Omit<Each, "atMs"> : never;

/** A command that callers may give. The service stamps it with its clock. */
export type Change = Untimed<Exclude<Command, { kind: "events" | "tick" | "resume" }>>;

export interface IngestRequest {
  /** As it arrived, still compressed if it was. */
  body: Uint8Array;
  /** The caller has no more use for the body's whole buffer, so it may be moved to a worker and not copied. */
  givesBody?: boolean;
  contentType?: string;
  contentEncoding?: string;
  /** For 24 hours, the same request with this key changes nothing and gets the first one's counts. */
  idempotencyKey?: string;
  /** Matched against `input.source`. */
  source?: string;
  /** Marks the transitions that the events bring, so that webhooks leave them out. */
  silent?: boolean;
  returnEntities?: boolean;
  /**
   * Which part of an import this is, counting from 0. The next part of each import is remembered for good: an earlier
   * one changes nothing and counts nothing, and a later one is refused.
   */
  import?: { id: string; part: number; note?: string };
}

export interface ImportProgress {
  /** 0 for an import that is new. */
  nextPart: number;
  /** What the importer sent with the last part that was stored. */
  note?: string;
}

export interface IngestResult {
  accepted: number;
  skipped: number;
  duplicates: number;
  entities?: EntityState[];
}

export interface LoggedTransition {
  transition: Transition;
  /** Reading after this cursor starts with the transition that follows. */
  cursor: string;
  silent: boolean;
  /** The journal record that brought it. */
  commandSequence: number;
}

export interface TransitionPage {
  /** Empty only when the reader has caught up. */
  entries: LoggedTransition[];
  next: string;
}

/** A named place in the transition log that outlives the process, held by one reader at a time. */
export interface DurableCursor {
  /** Where it stood when it was claimed. A new name starts at the end of the log. */
  readonly start: string;
  /** Aborts when the claim ends: the service is closing, or another node has taken over. */
  readonly lost: AbortSignal;
  /** Resolves once the place is stored. Saves that overlap are stored together, so a reader need not wait for each. */
  save(cursor: string): Promise<void>;
}

export type Readiness = { ready: true } | { ready: false; reason: string };

/** Totals count from the start of the process. */
export interface ServiceMetrics {
  entities: number;
  stateBytes: number;
  maxMemoryBytes: number;
  queuedBytes: number;
  journalBytes: number;
  workers: number;
  eventsTotal: number;
  commandsTotal: number;
  erasuresTotal: number;
  transitionsTotal: number;
  journalSyncsTotal: number;
  snapshotsTotal: number;
  workerRestartsTotal: number;
}

/** A model as the engine runs it, and as its author wrote it. */
export interface ServedModel {
  checked: Model;
  document: unknown;
  /** The text that `document` was read from, with its comments. */
  text?: string;
}

export interface ModelChange {
  applied: boolean;
  flags: FlagChanges;
}

export interface Compacted {
  /** The entities that were taken out of the files. */
  erased: number;
  reclaimedBytes: number;
}

/**
 * A running Ebbline, on one machine or several, as a transport sees it. A call rejects with an `InputError` if the
 * caller is at fault and with a `ServiceError` if the service is. A write that resolves is durable, whole, and visible
 * to every later read.
 */
export interface Service {
  /** In a cluster this waits, as other reads do, while the machine may be behind the others. */
  readModel(): Promise<ServedModel>;
  /** The service's clock, which never runs back. */
  nowMs(): number;

  ingest(request: IngestRequest): Promise<IngestResult>;
  importProgress(id: string): Promise<ImportProgress>;
  /** Resolves with the number of entities, or events, that the change found. */
  command(change: Change, idempotencyKey?: string): Promise<{ found: number }>;
  query<Name extends QueryName>(name: Name, args: QueryArgs<Name>): Promise<QueryAnswer<Name>>;
  /** The commonest read, made cheap: one entity of the `entities` query, now, as JSON text. Null if it is unknown. */
  entityAsJson(entity: string): Promise<string | null>;

  /** The events that make up a score, and the score over time. Null for an entity that is unknown. */
  contributors(args: ContributorArgs): Promise<ContributorPage | null>;
  curve(args: CurveArgs): Promise<Curve | null>;
  /** Resolves once nothing that was erased before the call is in any file. */
  compact(): Promise<Compacted>;
  /** Resolves once the new model serves, durably. If it rejects with an `InputError`, the old one goes on. */
  setModel(model: ServedModel, options?: { dryRun?: boolean }): Promise<ModelChange>;

  /** Durable transitions, in order. With no `after`, from the oldest that is kept. */
  transitions(page: { after?: string; limit: number }): Promise<TransitionPage>;
  /** The cursor after the newest transition, or the one before the newest `back` that are kept. */
  latestCursor(back?: number): Promise<string>;
  /** Resolves once there may be a transition after the cursor, or `signal` aborts. Rejects if the service closes. */
  waitForTransitions(after: string, signal: AbortSignal): Promise<void>;
  /**
   * Resolves once this process is the one reader of that name. With a `secret`, which is never stored, an erasure's
   * `cleared` waits for this reader through a compaction and a restart.
   */
  claimCursor(name: string, secret?: string): Promise<DurableCursor>;

  readiness(): Readiness;
  metrics(): ServiceMetrics;
  /** Resolves with the cause if the service meets a fault that only a restart can mend. */
  readonly failed: Promise<Error>;
  /** Refuses new calls, finishes those under way, and releases the data. */
  close(): Promise<void>;
}

/** The part of a structured logger, such as Fastify's, that the service uses. */
export type Logger = Record<"info" | "warn" | "error", (fields: object, message: string) => void>;
