import { setTimeout as sleep } from "node:timers/promises";
import { durationMs } from "@ebbline/core";
import { parseModel } from "@ebbline/engine";
import { InputError } from "@ebbline/engine/shard";
import { learnLinks } from "../learning/learn-links.ts";
import { systemClock } from "../lifecycle/clock.ts";
import { openNode } from "../lifecycle/open-node.ts";
import type { Service } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import { DEMO_MODEL } from "./demo-model.ts";
import { Shop, type ShopRow } from "./shop.ts";

const HISTORY_MS = durationMs("30d");
/** Errors fade within a day, so older ones are not made. */
const ERRORS_MS = durationMs("1d");
const ERRORS_STEP_MS = durationMs("10m");
/** History raises only what holds now. The last stretch is lived through, on a fast clock, so that flags have a past. */
const LIVED_MS = durationMs("75m");
const LIVED_STEP_MS = durationMs("30s");
const LIVED_STEPS_A_BATCH = 4;
const LIVE_STEP_MS = 1000;

/** A real service, fed by a made-up shop. */
export class Demo {
  readonly service: Service;
  readonly #shop: Shop;
  readonly #startMs: number;
  /** While it is set, the service's clock reads this. */
  readonly #past: { nowMs?: number };

  private constructor(service: Service, seed: number, startMs: number, past: { nowMs?: number }) {
    this.service = service;
    this.#shop = new Shop(seed, startMs - HISTORY_MS);
    this.#startMs = startMs;
    this.#past = past;
  }

  static async open(dataDirectory: string, seed: number): Promise<Demo> {
    const startMs = Date.now();
    const past: { nowMs?: number } = { nowMs: startMs - LIVED_MS };
    const wall = { ...systemClock, nowMs: () => past.nowMs ?? systemClock.nowMs() };
    const model = { checked: parseModel(DEMO_MODEL), document: DEMO_MODEL };
    return new Demo(await openNode({ dataDirectory, model, seed, workers: 2 }, { wall }), seed, startMs, past);
  }

  /** Brings the service to the present, and has it learn from what it has seen. */
  async makeHistory(): Promise<void> {
    const livedFromMs = this.#startMs - LIVED_MS;
    await this.#send([
      ...this.#shop.advance(livedFromMs - ERRORS_MS, false),
      ...this.#steps(livedFromMs - ERRORS_MS, livedFromMs, ERRORS_STEP_MS),
    ]);
    for (let fromMs = livedFromMs; fromMs < this.#startMs; fromMs = this.#past.nowMs) {
      this.#past.nowMs = Math.min(this.#startMs, fromMs + LIVED_STEP_MS * LIVED_STEPS_A_BATCH);
      await this.#send(this.#steps(fromMs, this.#past.nowMs, LIVED_STEP_MS));
    }
    this.#past.nowMs = undefined;
    await learnLinks(this.service);
  }

  /** Sends what happens, each second, until `signal` aborts. */
  async play(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      // A model edited in the console may refuse the stream, and a later edit may take it again.
      await this.#send(this.#shop.advance(this.service.nowMs())).catch((error) => {
        if (!(error instanceof InputError || error instanceof ServiceError)) throw error;
      });
      await sleep(LIVE_STEP_MS, undefined, { signal }).catch(() => {});
    }
  }

  #steps(fromMs: number, toMs: number, stepMs: number): ShopRow[] {
    return Array.from({ length: (toMs - fromMs) / stepMs }, (_, step) =>
      this.#shop.advance(fromMs + (step + 1) * stepMs),
    ).flat();
  }

  async #send(rows: ShopRow[]): Promise<void> {
    if (rows.length > 0)
      await this.service.ingest({ body: Buffer.from(JSON.stringify(rows)), contentType: "application/json" });
  }
}
