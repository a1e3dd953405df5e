import { setImmediate } from "node:timers/promises";
import { type ModelInput, parseModel } from "@ebbline/engine";
import { seededRandom } from "@ebbline/testkit/random";
import type { IngestRequest, LoggedTransition, ServedModel, Service } from "../service.ts";
import { inlinePool, type Pool, type Thread } from "../shards/pool.ts";
import { SimulatedDisk } from "../storage/disk/simulated-disk.fixture.ts";
import type { WallClock } from "./clock.ts";
import { type NodeOptions, openNode } from "./open-node.ts";
import type { Tuning } from "./tuning.ts";

export const START_MS = Date.UTC(2027, 0, 1);
export const [SECOND, MINUTE, HOUR, DAY] = [1_000, 60_000, 3_600_000, 86_400_000];

export const served = (document: ModelInput): ServedModel => ({ checked: parseModel(document), document });

/** A weight of 4 raises `high` for exactly two hours. */
export const HOURLY = {
  scores: { heat: { halfLife: "1h" } },
  flags: { high: { score: "heat", atLeast: 1 } },
} satisfies ModelInput;

export function request(rows: object[], rest: Partial<IngestRequest> = {}): IngestRequest {
  return { body: new TextEncoder().encode(JSON.stringify(rows)), contentType: "application/json", ...rest };
}

export async function allTransitions(service: Service, after?: string): Promise<LoggedTransition[]> {
  const all: LoggedTransition[] = [];
  for (;;) {
    const { entries, next } = await service.transitions({ after, limit: 97 });
    if (entries.length === 0) return all;
    all.push(...entries);
    after = next;
  }
}

export async function scoreOf(service: Service, entity: string, score = "heat") {
  return (await service.query("entities", { entities: [entity] }))[0]?.scores[score];
}

/** A wall clock that moves only when told to. */
export class ManualClock implements WallClock {
  timeMs = START_MS;
  readonly timers = new Set<{ dueMs: number; run(): void }>();

  nowMs() {
    return this.timeMs;
  }

  after(delayMs: number, run: () => void) {
    const timer = { dueMs: this.timeMs + delayMs, run };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Leaps, then runs each timer that the leap passed. */
  advance(ms: number) {
    this.timeMs += ms;
    for (const timer of [...this.timers]) if (timer.dueMs <= this.timeMs && this.timers.delete(timer)) timer.run();
  }
}

/** A whole machine on this thread: the real node and engine, on a simulated disk and clock. */
export class Machine {
  readonly disk: SimulatedDisk;
  readonly clock = new ManualClock();
  readonly logged: string[] = [];
  /** Every worker of the latest node, ended or not. */
  threads: Thread[] = [];
  /** While set, each spare thread dies as it is lent. */
  killsSpares = false;
  readonly #model: ServedModel;
  readonly #tuning: Partial<Tuning>;

  constructor(model: ModelInput = HOURLY, tuning: Partial<Tuning> = {}, random = seededRandom(1)) {
    this.disk = new SimulatedDisk(random);
    this.#model = served(model);
    // No slice ever ends, so nothing depends on how fast the test runs.
    this.#tuning = { sliceMs: Infinity, ...tuning };
  }

  start(options: Partial<NodeOptions> = {}): Promise<Service> {
    const note = (_: object, message: string) => void this.logged.push(message);
    this.clock.timers.clear();
    return openNode(
      {
        dataDirectory: "/data",
        model: this.#model,
        workers: 2,
        log: { info: note, warn: note, error: note },
        ...options,
      },
      { disk: this.disk.mount(), wall: this.clock, tuning: this.#tuning, startPool: (size) => this.#pool(size) },
    );
  }

  /** Lets time pass, and the work that it sets off finish. */
  async pass(ms: number) {
    this.clock.advance(ms);
    await this.settle();
  }

  async settle() {
    for (let quietTurns = 0; quietTurns < 12; quietTurns++) {
      const before = this.disk.counts.operations;
      await setImmediate();
      if (this.disk.counts.operations !== before) quietTurns = 0;
    }
  }

  #pool(size: number): Pool {
    const pool = inlinePool(size);
    const threads: Thread[] = [];
    this.threads = threads;
    const borrow: Pool["borrow"] = (work) =>
      pool.borrow((thread) => {
        if (this.killsSpares) thread.stop(new Error("Out of memory."));
        return work(thread);
      });
    return { ...pool, borrow, reserve: borrow, start: () => threads[threads.push(pool.start()) - 1] };
  }
}

export const ids = (count: number, prefix = "e") => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
export const rowsOf = (entities: string[], weight = 1) => entities.map((entity) => ({ entity, weight }));
export const four = [{ entity: "a", weight: 4 }];
