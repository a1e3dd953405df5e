import { randomBytes } from "node:crypto";
import type { ModelInput } from "@ebbline/engine";
import { startBrokers } from "@ebbline/testkit/brokers";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { HOURLY, served } from "../lifecycle/node.fixture.ts";
import type { Tuning } from "../lifecycle/tuning.ts";
import type { Service } from "../service.ts";
import { inlinePool } from "../shards/pool.ts";
import { type ClusterOptions, openCluster } from "./open-cluster.ts";

export const PATIENTLY = { timeout: 30_000 };
/** The least that is allowed, so that a little data needs many messages. */
const SMALL_MESSAGES = "max_payload: 64KB";

/** One broker for a whole suite, whose tests keep apart by their clusters' names. */
export function sharedBroker() {
  const shared = { urls: "", store: "" };
  let stop: () => Promise<void>;
  beforeAll(async () => {
    ({ urls: shared.urls, folder: shared.store, stop } = await startBrokers(1, SMALL_MESSAGES));
  });
  afterAll(() => stop());
  return shared;
}

export const newName = () => `test${randomBytes(4).toString("hex")}`;

/** Real nodes on a real broker, all on this thread. They close when the test ends. */
export class TestCluster {
  readonly name = newName();
  readonly nodes: Service[] = [];
  readonly #options: ClusterOptions;
  readonly #tuning: Partial<Tuning>;
  #turn = 0;

  constructor(urls: string, model: ModelInput = HOURLY, tuning: Partial<Tuning> = {}) {
    this.#options = { address: { urls }, name: this.name, model: served(model), workers: 2 };
    this.#tuning = tuning;
    onTestFinished(async () => void (await Promise.all(this.nodes.map((node) => node.close()))));
  }

  /** A different one each time. */
  get any(): Service {
    return this.nodes[this.#turn++ % this.nodes.length];
  }

  async join(count: number, options: Partial<ClusterOptions> = {}) {
    const open = () => openCluster({ ...this.#options, ...options }, { startPool: inlinePool, tuning: this.#tuning });
    this.nodes.push(...(await Promise.all(Array.from({ length: count }, open))));
    await expect.poll(() => this.nodes.every((node) => node.readiness().ready), PATIENTLY).toBe(true);
    return this;
  }

  async leave(count: number) {
    await Promise.all(this.nodes.splice(0, count).map((node) => node.close()));
  }
}
