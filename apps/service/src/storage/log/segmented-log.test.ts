import { seededRandom } from "@ebbline/testkit/random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SimulatedDisk } from "../disk/simulated-disk.fixture.ts";
import type { LogRecord } from "../storage.ts";
import { SegmentedLog } from "./segmented-log.ts";

const DIRECTORY = "/log";

const recordOf = (sequence: number, bytes = 40, fill = sequence): LogRecord => ({
  sequence,
  atMs: 1000 * sequence,
  payload: new Uint8Array(bytes).fill(fill),
});

const textOf = ({ sequence, atMs, payload }: LogRecord) =>
  `${sequence} ${atMs} ${Buffer.from(payload).toString("hex")}`;

async function readAll(log: SegmentedLog, from = 1) {
  const records: LogRecord[] = [];
  for await (const run of log.read(from)) records.push(...run);
  return records;
}

async function filled(count: number, segmentBytes: number, bytes = 40) {
  const disk = new SimulatedDisk(seededRandom(1));
  const log = await SegmentedLog.open(disk.mount(), DIRECTORY, segmentBytes);
  const records = Array.from({ length: count }, (_, index) => recordOf(index + 1, bytes));
  for (const record of records) await log.append([record]);
  return { disk, log, records };
}

test("whatever the disk does, a log holds every acknowledged record, and at most the ones in flight besides", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      const random = seededRandom(seed);
      const below = (bound: number) => Math.floor(random() * bound);
      const disk = new SimulatedDisk(random);
      let kept: string[] = [];
      let doubtful: string[] = [];
      for (let life = 0; life < 8; life++) {
        Object.assign(disk, { failedSyncChance: 0, capacityBytes: Infinity, shortWriteChance: 0.3 });
        const log = await SegmentedLog.open(disk.mount(), DIRECTORY, 500);
        const found = (await readAll(log)).map(textOf);
        expect(found.slice(0, kept.length)).toEqual(kept);
        for (const extra of found.slice(kept.length)) expect(doubtful).toContain(extra);
        [kept, doubtful] = [found, []];

        disk.failedSyncChance = random() < 0.5 ? 0.15 : 0;
        disk.capacityBytes = random() < 0.3 ? disk.usedBytes + below(1500) : Infinity;
        disk.operationsLeft = below(80);
        while (disk.isProcessAlive) {
          const group = Array.from({ length: 1 + below(3) }, (_, at) =>
            recordOf(log.last + 1 + at, 8 * below(20), below(256)),
          );
          await log.append(group).then(
            () => {
              kept.push(...group.map(textOf));
              doubtful = [];
            },
            () => doubtful.push(...group.map(textOf)),
          );
          if (random() < 0.5) await log.mark();
        }
        if (random() < 0.7) disk.cutPower();
      }
    }),
    { numRuns: 80 },
  );
});

test("reading from any sequence gives that record and all after it", async () => {
  const { log, records } = await filled(30, 300);
  for (let from = 1; from <= 31; from++) expect(await readAll(log, from)).toEqual(records.slice(from - 1));
});

test("a record larger than a read is read whole", async () => {
  const { log, records } = await filled(2, 1 << 30, 3 << 20);
  const found = await readAll(log);
  expect(found.map(({ payload }, index) => Buffer.compare(payload, records[index].payload))).toEqual([0, 0]);
});

test("finding a record reads what is near it, not the segment", async () => {
  const { disk, log } = await filled(200, 1 << 30, 8 << 10);
  disk.counts.bytesRead = 0;
  for await (const [record] of log.read(150)) {
    expect(record.sequence).toBe(150);
    break;
  }
  expect(disk.counts.bytesRead).toBeLessThanOrEqual(64 << 10);
});

test("opening reads no more than it is allowed of the sealed segments that have not changed", async () => {
  const { disk } = await filled(50, 40 << 10, 8 << 10);
  disk.counts.bytesRead = 0;
  expect((await SegmentedLog.open(disk.mount(), DIRECTORY, 1, 0)).last).toBe(50);
  expect(disk.counts.bytesRead).toBeLessThan(50 << 10);
});

test("expiry drops only whole segments that are old enough and not needed", async () => {
  const { disk, log, records } = await filled(20, 250);
  await log.expire(6, 0, 100_000);
  expect(log.first).toBe(5);
  await log.expire(Infinity, 90_000, 100_000);
  expect(log.first).toBe(9);
  expect(await readAll(log)).toEqual(records.slice(8));
  await log.expire(Infinity, 0, 100_000);
  disk.cutPower();
  const reopened = await SegmentedLog.open(disk.mount(), DIRECTORY, 250);
  expect([reopened.first, reopened.last, reopened.bytes]).toEqual([21, 20, 0]);
});

const shortenOdd = ({ sequence, payload }: LogRecord) => (sequence % 2 ? payload.subarray(0, 8) : payload);

test("a rewrite changes payloads, keeps sequences, and does not disturb a reader", async () => {
  const { log, records } = await filled(10, 250);
  const reader = log.read(1);
  await reader.next();
  await log.seal();
  await log.rewrite(async (run) => run.map(shortenOdd));
  const edited = records.map((record) => ({ ...record, payload: shortenOdd(record) }));
  expect(await readAll(log)).toEqual(edited);
  expect((await reader.next()).value).toEqual(edited.slice(4, 8));
});

test("a power cut at any point of a rewrite leaves each segment old or new, whole", async () => {
  for (let operations = 0, hasFinished = false; !hasFinished; operations++) {
    const { disk, log, records } = await filled(9, 250);
    disk.operationsLeft = operations;
    hasFinished = await log
      .rewrite(async (run) => run.map(shortenOdd))
      .then(
        () => true,
        () => false,
      );
    disk.cutPower();
    const found = await readAll(await SegmentedLog.open(disk.mount(), DIRECTORY, 250));
    for (const from of [0, 4]) {
      const old = records.slice(from, from + 4);
      const fresh = old.map((record) => ({ ...record, payload: shortenOdd(record) }));
      expect(hasFinished ? [fresh] : [old, fresh]).toContainEqual(found.slice(from, from + 4));
    }
  }
});
