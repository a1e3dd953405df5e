import { type Duration, durationMs } from "@ebbline/core";
import type { EntityState, FlagPage, TopPage, Transition } from "./answers.ts";
import type { FeedbackArgs, LinksAnswer, LinksArgs, WhyAnswer, WhyArgs } from "./attribution/answers.ts";
import { askFeedbackSync, askWhySync } from "./attribution/index.ts";
import { BatchMapper } from "./batch/batch-mapper.ts";
import { checkChange } from "./commands/check-change.ts";
import type { Change, Command } from "./commands/command.ts";
import { Shard } from "./commands/shard.ts";
import { InputError } from "./errors.ts";
import { completed } from "./generators.ts";
import { type Learned, type LearnOptions, learnSync } from "./learning/index.ts";
import type { Model, Value } from "./model/model.ts";
import { didYouMean } from "./model/nearest.ts";
import { parseModel } from "./model/parse-model.ts";
import type { ModelInput } from "./model/schema/model.ts";
import type { PageArgs } from "./queries/paging.ts";
import { type QueryAnswer, type QueryArgs, type QueryName, queryNamed } from "./queries/registry.ts";
import type { TopArgs } from "./queries/top.ts";
import { restoreWhole, saveWhole, seedOf } from "./snapshot/whole.ts";
import { tableOfRows } from "./table/object-table.ts";
import { parseTime } from "./table/value-column.ts";
import { Transitions } from "./transitions/transitions.ts";

export interface EngineOptions {
  /** What `snapshot()` returned, under the same model. */
  snapshot?: Uint8Array;
  /** Decides the desires' draws. A snapshot brings its own. */
  seed?: number;
}

export interface AddOptions {
  /** The name that `input.source` is matched against. */
  source?: string;
  /** For numeric times, where the model gives no unit. "bySize" reads them as a file's are. Unset: "ms". */
  timeUnit?: "ms" | "bySize";
}

/** Milliseconds since 1970, a date, or ISO 8601 text. */
export type Time = number | Date | string;

/** A number names what it names in a row: 7 is "7". */
export type Id = string | number | bigint;

type WithAt<Args> = Omit<Args, "atMs"> & { at?: Time };

/** Checks a model and gives an engine that runs it, on this thread and in memory. */
export function createEngine(model: ModelInput, options: EngineOptions = {}): Engine {
  return new Engine(parseModel(model), options);
}

/**
 * Every change takes the time, and returns the transitions that it and any timers due by then brought. The clock is
 * the latest time given, and never runs back. Reads are as of the clock, or of a later `at`.
 */
export class Engine {
  readonly #shard: Shard;
  readonly #mapper: BatchMapper;

  constructor(model: Model, { snapshot, seed }: EngineOptions = {}) {
    this.#shard = new Shard(model, { seed: snapshot ? seedOf(snapshot) : seed });
    this.#mapper = new BatchMapper(model);
    if (snapshot) restoreWhole(this.#shard, snapshot);
  }

  /** Adds the events that these rows make: all of them or, if one is bad, none. */
  add(rows: object | Iterable<object>, nowMs: number, options: AddOptions = {}): Transition[] {
    const atMs = this.#clockAt(nowMs);
    const table = tableOfRows(listOf(rows), options.timeUnit);
    const { batch } = this.#mapper.map(table, { nowMs: atMs, source: options.source });
    return this.#apply({ kind: "events", batch, atMs });
  }

  /** Moves the clock. */
  advance(nowMs: number): Transition[] {
    return this.#apply({ kind: "tick", atMs: this.#clockAt(nowMs) });
  }

  /** Moves the clock over a time when nobody was listening: flags catch up, and desires send no backlog. */
  resume(nowMs: number): Transition[] {
    return this.#apply({ kind: "resume", atMs: this.#clockAt(nowMs) });
  }

  /** When to call `advance` next: before this, it would do nothing. Infinity if nothing is waiting. */
  nextDueMs(): number {
    return this.#shard.nextDueMs() + 1;
  }

  /** Sets attributes for good, or `for` a time. Null unsets one. */
  setAttrs(entity: Id, attrs: Record<string, Value>, nowMs: number, options: { for?: Duration } = {}): Transition[] {
    const forMs = options.for === undefined ? undefined : durationMs(options.for);
    return this.#change(
      { kind: "setAttrs", entity: textOfId(entity), attrs: JSON.parse(JSON.stringify(attrs)), forMs },
      nowMs,
    );
  }

  /** Zeroes one score or desire, or all of them. */
  reset(entity: Id, nowMs: number, name?: string): Transition[] {
    return this.#change({ kind: "reset", entity: textOfId(entity), name }, nowMs);
  }

  /** Erases an entity. Each of its raised flags clears. */
  delete(entity: Id, nowMs: number): Transition[] {
    return this.#change({ kind: "delete", entity: textOfId(entity) }, nowMs);
  }

  /** Takes back the event with this `input.id`, for every entity. */
  retract(id: Id, nowMs: number): Transition[] {
    return this.#change({ kind: "retract", id: textOfId(id) }, nowMs);
  }

  /** Confirms or rejects one cause of one outcome, which moves the links of its features. */
  feedback(verdict: Omit<FeedbackArgs, "atMs"> & { at: Time }): void {
    const command = askFeedbackSync((name, args) => this.#query(name, args), {
      ...verdict,
      atMs: timeMsOf(verdict.at),
    });
    this.#change(command, this.#shard.clockMs);
  }

  /** Unset if the entity is unknown, or forgotten. */
  entity(id: Id, options: { at?: Time } = {}): EntityState | undefined {
    return this.#query("entities", { entities: [textOfId(id)], ...atMsOf(options) })[0] ?? undefined;
  }

  top(score: string, options: WithAt<Omit<TopArgs, "score">> = {}): TopPage {
    checkOptions("top", options, ["k", "at", "group", "over", "min", "after"]);
    return this.#query("top", { ...options, score, ...atMsOf(options) });
  }

  /** The entities for which a flag is raised. */
  flag(name: string, options: PageArgs = {}): FlagPage {
    return this.#query("flag", { ...options, name });
  }

  why(query: WithAt<WhyArgs>): WhyAnswer {
    checkOptions("why", query, ["outcome", "at", "entities", "k", "feature", "context", "explain", "shares"]);
    return askWhySync((name, args) => this.#query(name, args), { ...query, ...atMsOf(query) });
  }

  links(query: LinksArgs = {}): LinksAnswer {
    return this.#query("links", query);
  }

  /** Fits links, kernels and background rates to the stored events. `why` uses them from then on. */
  learn(options: Pick<LearnOptions, "onProgress"> = {}): Learned {
    const learned = learnSync(this.#shard.model, (args) => this.#query("learnStep", args), options);
    if (learned.outcomes.length > 0)
      this.#change({ kind: "setLinks", outcomes: learned.outcomes }, this.#shard.clockMs);
    return learned;
  }

  /** The whole state, for `createEngine`. */
  snapshot(): Uint8Array {
    return saveWhole(this.#shard);
  }

  #clockAt(nowMs: number): number {
    if (Number.isFinite(nowMs)) return Math.max(Math.floor(nowMs), this.#shard.clockMs);
    throw new InputError("bad_time", `nowMs is ${nowMs}. Give the time in milliseconds, such as Date.now().`);
  }

  #change(change: Change, nowMs: number): Transition[] {
    checkChange(this.#shard.model, change);
    return this.#apply({ ...change, atMs: this.#clockAt(nowMs) });
  }

  #apply(command: Command): Transition[] {
    const shard = this.#shard;
    const { transitions: bytes } = completed(shard.apply(command, Math.max(shard.sequence, 0) + 1));
    if (!bytes) return [];
    const transitions = new Transitions(bytes);
    return Array.from(transitions.inTimeOrder(), (position) => transitions.at(position));
  }

  #query<Name extends QueryName>(name: Name, args: QueryArgs<Name>): QueryAnswer<Name> {
    const query = queryNamed(name);
    // Before the first change there is no clock, and nothing for one to matter to.
    const nowMs = Number.isFinite(this.#shard.clockMs) ? this.#shard.clockMs : 0;
    return query.merge([query.partial(this.#shard, args, nowMs)], args);
  }
}

function listOf(rows: object | Iterable<object>): readonly object[] {
  if (Array.isArray(rows)) return rows;
  return typeof rows === "object" && rows !== null && Symbol.iterator in rows ? [...rows] : [rows];
}

function textOfId(id: Id): string {
  if (["string", "number", "bigint"].includes(typeof id)) return String(id);
  throw new InputError("bad_usage", `An id is text or a number, and this one is ${id === null ? id : typeof id}.`);
}

/** Without types, `entity` for `entities` would quietly ask about everyone. */
function checkOptions(call: string, options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new InputError("bad_usage", `${call} takes its options in an object, with the keys ${known.join(", ")}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new InputError("bad_usage", `${call} has no option ${JSON.stringify(unknown)}.${didYouMean(unknown, known)}`);
}

function atMsOf({ at }: { at?: Time }): { atMs?: number } | undefined {
  return at === undefined ? undefined : { atMs: timeMsOf(at) };
}

function timeMsOf(time: Time): number {
  const timeMs = typeof time === "string" ? parseTime(time) : Math.floor(Number(time));
  if (Number.isFinite(timeMs)) return timeMs;
  throw new InputError("bad_time", `"at" is ${time}. Give milliseconds, a Date, or text such as 2027-01-05T09:30:00Z.`);
}
