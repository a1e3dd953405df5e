import { setImmediate } from "node:timers/promises";
import type { ModelInput } from "@ebbline/engine";
import { askWhy } from "@ebbline/engine/shard";
import { type NaiveEvent, type NaiveFlag, naiveScore, naiveTransitions } from "@ebbline/testkit/naive-rules";
import { seededRandom } from "@ebbline/testkit/random";
import { expect } from "vitest";
import { headOf } from "../ingest/entry.ts";
import { fingerprintOf, keyOf } from "../ingest/key-table.ts";
import type { LoggedTransition, Service } from "../service.ts";
import { FileSnapshots } from "../storage/file-snapshots.ts";
import { SegmentedLog } from "../storage/log/segmented-log.ts";
import { NO_CHECKPOINT, readCheckpoint } from "./checkpoint.ts";
import { allTransitions, Machine, request } from "./node.fixture.ts";

const LIVES = 6;
const ENTITIES = ["a", "b", "c", "007", "7", "é", "__proto__", "a/b", "x1", "x2"];

// The oracle walks through every millisecond, so everything here happens within a second.
const MODEL = {
  scores: { fast: { halfLife: "12ms" }, slow: { halfLife: "400ms" } },
  flags: { high: { score: "fast", atLeast: 2.3 }, busy: { within: "25ms", count: 2, for: "3ms", cooldown: "10ms" } },
  outcomes: { outage: { causes: { "*": { kernel: "uniform", within: "1h" } } } },
} satisfies ModelInput;
const SCORES = { fast: { halfLifeMs: 12 }, slow: { halfLifeMs: 400 } };
const FLAGS: Record<string, NaiveFlag> = {
  high: { score: "fast", atLeast: 2.3 },
  busy: { withinMs: 25, count: 2, forMs: 3, cooldownMs: 10 },
};

interface Write {
  key: string;
  rows: { entity: string; weight: number }[];
  /** The clock at each attempt. It is stored with one of these times, or not at all. */
  triedAtMs: number[];
  isAcknowledged: boolean;
}

/** One seed's story: a node is written to, harmed and killed, over and over, and judged after every recovery. */
export class Simulation {
  readonly machine: Machine;
  /** What happened, to show that a seed tells one story and that the faults did strike. */
  readonly tally = {
    acknowledged: 0,
    refused: 0,
    snapshots: 0,
    unevenSnapshots: 0,
    workerRestarts: 0,
    failedStarts: 0,
    transitions: 0,
  };
  readonly #random: () => number;
  readonly #writes: Write[] = [];
  #published: LoggedTransition[] = [];

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    const snapshotAfterBytes = 1_000 + this.#below(10_000);
    const tuning = {
      segmentBytes: 3_000,
      stepBytes: 12_000,
      roundMs: 15,
      snapshotAfterBytes: () => snapshotAfterBytes,
    };
    this.machine = new Machine(MODEL, tuning, this.#random);
  }

  async run() {
    for (let life = 0; life < LIVES; life++) {
      const node = await this.#recover();
      await this.#judge(node);
      await this.#live(node);
    }
    const node = await this.#recover();
    await Promise.all(this.#writes.map((write) => this.#send(node, write)));
    expect(this.#writes.filter(({ isAcknowledged }) => !isAcknowledged)).toEqual([]);
    await this.#die(node);
    await this.#judge(await this.#recover());
    return this;
  }

  #below(bound: number) {
    return Math.floor(this.#random() * bound);
  }

  #chance(probability: number) {
    return this.#random() < probability;
  }

  /** Starts on a mended disk, sometimes after dying in the middle of a recovery. */
  async #recover() {
    const { disk, clock } = this.machine;
    Object.assign(disk, { capacityBytes: Infinity, failedSyncChance: 0, shortWriteChance: 0.2 });
    while (this.#chance(0.3)) {
      disk.operationsLeft = this.#below(this.#chance(0.5) ? 60 : 400);
      const node = await this.machine.start({ workers: 1 + this.#below(4) }).catch((error) => {
        if (disk.isProcessAlive) throw error;
        this.tally.failedStarts++;
      });
      await this.#die(node ?? undefined);
    }
    clock.timeMs += 1 + this.#below(40);
    const snapshot = await new FileSnapshots(disk.copy().mount(), "/data/snapshot").latest();
    const { from, through } = snapshot ? await readCheckpoint(snapshot) : NO_CHECKPOINT;
    if (from < through) this.tally.unevenSnapshots++;
    return this.machine.start({ workers: 1 + this.#below(4) });
  }

  async #live(node: Service) {
    const { disk, clock } = this.machine;
    disk.operationsLeft = this.#below(this.#chance(0.5) ? 150 : 900);
    for (let step = 0; step < 25 && disk.isProcessAlive; step++) {
      if (this.#chance(0.15)) disk.capacityBytes = this.#chance(0.5) ? disk.usedBytes + this.#below(3_000) : Infinity;
      if (this.#chance(0.15)) disk.failedSyncChance = this.#chance(0.4) ? 0.3 : 0;
      const sending = Promise.all(Array.from({ length: this.#below(4) }, () => this.#send(node, this.#nextWrite())));
      for (let turn = this.#below(6); turn > 0; turn--) await setImmediate();
      if (this.#chance(0.05) && node.readiness().ready)
        this.machine.threads[this.#below(this.machine.threads.length)].stop();
      await sending;
      if (this.#chance(0.5)) await this.#follow(node).catch((error) => expect(disk.isProcessAlive, error).toBe(false));
      // Background work is not waited for, so snapshots and flushes overlap the next writes.
      clock.advance(1 + this.#below(8));
    }
    if (this.#chance(0.3)) await node.close();
    await this.#die(node);
    this.tally.snapshots += node.metrics().snapshotsTotal;
    this.tally.workerRestarts += node.metrics().workerRestartsTotal;
  }

  async #die(node?: Service) {
    if (this.#chance(0.7)) this.machine.disk.cutPower();
    else this.machine.disk.killProcess();
    // It can no longer reach the disk. Closing only ends what it has running on this thread.
    await node?.close();
  }

  /** A new batch, a retry of one that got no answer, or a needless repeat. */
  #nextWrite() {
    const candidates = this.#chance(0.8) ? this.#writes.filter((write) => !write.isAcknowledged) : this.#writes;
    if (candidates.length > 0 && this.#chance(0.5)) return candidates[this.#below(candidates.length)];
    const rows = Array.from({ length: 1 + this.#below(3) }, () => ({
      entity: ENTITIES[this.#below(ENTITIES.length)],
      weight: 0.5 + 3 * this.#random(),
    }));
    const write: Write = { key: `key ${this.#writes.length}`, rows, triedAtMs: [], isAcknowledged: false };
    this.#writes.push(write);
    return write;
  }

  async #send(node: Service, write: Write) {
    if (!write.isAcknowledged) write.triedAtMs.push(this.machine.clock.timeMs);
    const answer = await node.ingest(request(write.rows, { idempotencyKey: write.key })).catch((error) => {
      if (this.machine.disk.isProcessAlive)
        expect(["disk_full", "disk_failed", "unavailable"], error).toContain(error.code);
    });
    this.tally[answer ? "acknowledged" : "refused"]++;
    if (answer) expect(answer).toEqual({ accepted: write.rows.length, skipped: 0, duplicates: 0 });
    write.isAcknowledged ||= answer !== undefined;
  }

  async #follow(node: Service) {
    this.#published.push(...(await allTransitions(node, this.#published.at(-1)?.cursor)));
  }

  /** The events that count. Only the journal can say which attempt at an unanswered write was the one that landed. */
  async #storedEvents() {
    const stored: { key: string; atMs: number }[] = [];
    const journal = await SegmentedLog.open(this.machine.disk.copy().mount(), "/data/journal", Infinity);
    for await (const records of journal.read(1)) {
      for (const { payload, atMs } of records) stored.push({ key: keyOf(headOf(payload).key ?? ""), atMs });
    }
    return this.#writes.flatMap(({ key, rows, triedAtMs, isAcknowledged }): NaiveEvent[] => {
      const hash = keyOf(fingerprintOf(key, 0));
      const copies = stored.filter((record) => record.key === hash);
      expect(isAcknowledged ? [1] : [0, 1], `copies of ${key}`).toContain(copies.length);
      for (const { atMs } of copies) expect(triedAtMs).toContain(atMs);
      return copies.flatMap(({ atMs }) => rows.map((row) => ({ ...row, time: atMs })));
    });
  }

  async #judge(node: Service) {
    const nowMs = node.nowMs();
    const events = await this.#storedEvents();
    const log = await allTransitions(node);
    expect(JSON.stringify(log.slice(0, this.#published.length))).toBe(JSON.stringify(this.#published));
    expect(new Set(log.map(({ transition }) => transition.id)).size).toBe(log.length);
    this.#published = log;
    this.tally.transitions = log.length;

    const states = await node.query("entities", { entities: ENTITIES });
    for (const [index, entity] of ENTITIES.entries()) {
      const own = events.filter((event) => event.entity === entity);
      for (const [name, score] of Object.entries(SCORES)) {
        expect(states[index]?.scores[name] ?? 0, `${name} of ${entity}`).toBeCloseTo(naiveScore(score, own, nowMs), 9);
      }
      for (const [name, flag] of Object.entries(FLAGS)) {
        const found = log
          .map(({ transition }) => transition)
          .filter((each) => each.entity === entity && each.name === name);
        const expected = naiveTransitions(flag, SCORES, own, nowMs - 1);
        expect(
          found.map(({ kind, time }) => [kind, Date.parse(time)]),
          `${name} of ${entity}`,
        ).toEqual(expected);
      }
    }
    const { causes } = await askWhy((name, args) => node.query(name, args), { outcome: "outage", k: 10_000 });
    expect(causes.length).toBe(events.length);
    await this.machine.pass(1);
  }
}
