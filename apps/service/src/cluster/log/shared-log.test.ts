import { hasBroker } from "@ebbline/testkit/brokers";
import { errors } from "@nats-io/transport-node";
import pDefer from "p-defer";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { LogRecord } from "../../storage/storage.ts";
import { Broker } from "../broker/broker.ts";
import { newName, PATIENTLY, sharedBroker } from "../cluster.fixture.ts";
import { Lifetime } from "../lifetime.ts";
import { Vault } from "../storage/vault.ts";
import { SharedLog } from "./shared-log.ts";

const payloadOf = (fill: number, words = 1) => new Uint8Array(8 * words).fill(fill);
const summary = (records: LogRecord[]) =>
  records.map(({ sequence, atMs, payload }) => [sequence, atMs, payload.length, payload[0], payload.at(-1)]);

async function readAll(log: SharedLog, from: number) {
  const all: LogRecord[] = [];
  for await (const records of log.read(from)) all.push(...records);
  return all;
}

describe.skipIf(!hasBroker)("a log on a stream", () => {
  const shared = sharedBroker();

  async function open(name: string, epoch: string, writer: number, meddle?: (broker: Broker) => void) {
    const broker = await Broker.open({ urls: shared.urls }, name);
    const life = new Lifetime();
    onTestFinished(() => {
      life.end(new Error("The test is over."));
      return broker.close();
    });
    meddle?.(broker);
    const log = await SharedLog.open({
      life,
      vault: new Vault(life, broker),
      stream: broker.journal,
      pieceBytes: broker.pieceBytes,
      epoch,
      writer,
    });
    const heard: LogRecord[] = [];
    log.follower = (records) => heard.push(...records);
    return { log, life, heard, broker };
  }

  test("writers agree on every record, though messages, acknowledgements and echoes are lost", async () => {
    const name = newName();
    let turn = 0;
    const lossy = ({ journal }: Broker) => {
      const [publish, listen] = [journal.publish.bind(journal), journal.listen.bind(journal)];
      vi.spyOn(journal, "publish").mockImplementation(async (bytes) => {
        const luck = ++turn % 19;
        const sequence = luck === 3 ? 0 : await publish(bytes);
        if (luck === 3 || luck === 11) throw new errors.TimeoutError();
        return sequence;
      });
      vi.spyOn(journal, "listen").mockImplementation((hear) => listen((at, bytes) => at % 5 && hear(at, bytes)));
    };
    const writers = [await open(name, "a", 0, lossy), await open(name, "a", 1, lossy)];
    const sequences = await Promise.all(
      writers.map(({ log }, writer) => {
        const append = (n: number) => log.writer.append(payloadOf(100 * writer + n, n % 4 ? 1 : 20_000), n, 1);
        return Promise.all(Array.from({ length: 20 }, (_, n) => append(n)));
      }),
    );

    await expect.poll(() => writers.map(({ heard }) => heard.length), PATIENTLY).toEqual([40, 40]);
    const [{ heard }] = writers;
    expect(summary(writers[1].heard)).toEqual(summary(heard));
    for (const [writer, own] of sequences.entries()) {
      expect(own).toEqual(own.toSorted((a, b) => a - b));
      expect(own.map((sequence) => heard[sequence - 1].payload.at(-1))).toEqual(own.map((_, n) => 100 * writer + n));
    }
    const { log: later } = await open(name, "b", 0);
    for (const from of [1, 2, 17, 33, 40, 41]) {
      expect(summary(await readAll(later, from))).toEqual(summary(heard.slice(from - 1)));
    }
  });

  test.for(["before", "after"])(
    "a message that overtakes another is sent again, when it is acknowledged %s it is read back",
    async (order) => {
      const { log, heard, broker } = await open(newName(), "a", 0);
      const publish = broker.journal.publish.bind(broker.journal);
      const overtaken = pDefer<void>();
      const publishes = vi
        .spyOn(broker.journal, "publish")
        .mockImplementationOnce((bytes) => overtaken.promise.then(() => publish(bytes)))
        .mockImplementationOnce(async (bytes) => {
          const sequence = await publish(bytes);
          overtaken.resolve();
          if (order === "after") await expect.poll(() => heard.length).toBe(1);
          return sequence;
        });
      // Each fills a message.
      const appends = [1, 2].map((fill) => log.writer.append(payloadOf(fill, 4_000), 1, 1));
      await expect.poll(() => heard.map(({ payload }) => payload[0]), { timeout: 3_000 }).toEqual([1, 2]);
      expect(await Promise.all(appends)).toEqual([1, 2]);
      expect([publishes.mock.calls.length, log.writer.trouble]).toEqual([3, undefined]);
    },
  );

  test("a writer that has been replaced, and has not heard, stores nothing", async () => {
    const name = newName();
    const deaf = ({ journal }: Broker) => {
      const listen = journal.listen.bind(journal);
      vi.spyOn(journal, "listen").mockImplementation(() => listen(() => {}));
      vi.spyOn(journal, "look").mockResolvedValue(undefined);
    };
    const old = await open(name, "a", 0, deaf);
    await old.log.writer.append(payloadOf(1), 1, 1);
    const { log, broker, life } = await open(name, "b", 0);
    await expect(old.log.writer.append(payloadOf(2), 2, 1)).rejects.toThrow("replaced");
    expect((await broker.journal.state(life)).messages).toBe(4);
    expect(await log.writer.append(payloadOf(3), 3, 1)).toBe(2);
    expect((await readAll(log, 1)).map(({ payload }) => payload[0])).toEqual([1, 3]);
  });

  test("a rewrite changes records in place for every reader, and again, and leaves no repeat of the old ones", async () => {
    const name = newName();
    const stutter = ({ journal }: Broker) => {
      const publish = journal.publish.bind(journal);
      vi.spyOn(journal, "publish").mockImplementation((bytes) => publish(bytes).finally(() => publish(bytes)));
    };
    const { log, broker, life } = await open(name, "a", 0, stutter);
    const other = await open(name, "a", 1);
    for (const [fill, words] of [
      [201, 9],
      [202, 20_000],
      [3, 20_000],
      [201, 9],
      [5, 9],
    ]) {
      await log.writer.append(payloadOf(fill, words), 1, 1);
    }
    const swap = (from: number, to: Uint8Array) =>
      log.rewrite(async (records) => records.map(({ payload }) => (payload[0] === from ? to : payload)));
    const shapes = async (each: SharedLog) =>
      (await readAll(each, 1)).map(({ payload }) => [payload[0], payload.length / 8]);

    await swap(201, payloadOf(202, 30_000));
    expect(await shapes(other.log)).toEqual([
      [202, 30_000],
      [202, 20_000],
      [3, 20_000],
      [202, 30_000],
      [5, 9],
    ]);
    await swap(202, payloadOf(7));
    const expected = [
      [7, 1],
      [7, 1],
      [3, 20_000],
      [7, 1],
      [5, 9],
    ];
    expect(await shapes(other.log)).toEqual(expected);
    for (const stream of [broker.journal, broker.vault]) {
      const { first_seq, last_seq } = await stream.state(life);
      for (let sequence = first_seq; sequence <= last_seq; sequence++) {
        const bytes = Buffer.from((await stream.get(life, sequence))?.data ?? []);
        expect([201, 202].filter((fill) => bytes.includes(Buffer.from(payloadOf(fill))))).toEqual([]);
      }
    }
    expect(await shapes((await open(name, "b", 0)).log)).toEqual(expected);
  });

  test("finding a record costs few fetches, and expiry drops only what is both old and saved", async () => {
    const name = newName();
    const first = await open(name, "a", 0);
    for (let n = 1; n <= 200; n++) await first.log.writer.append(payloadOf(n), n, 1);
    const { log, broker } = await open(name, "b", 0);
    const other = await open(name, "b", 1);
    const fetches = vi.spyOn(broker.journal, "get");
    expect((await log.read(150).next()).value[0].sequence).toBe(150);
    expect(fetches.mock.calls.length).toBeLessThan(25);

    await log.expire(120, 100, 150);
    expect(log.first).toBe(51);
    await log.expire(120, 0, 1000);
    expect(log.first).toBe(121);
    expect((await readAll(other.log, 1)).map(({ sequence }) => sequence)).toMatchObject({ 0: 121, length: 80 });
    await log.expire(200, 0, 1000);
    expect((await open(name, "c", 0)).log).toMatchObject({ first: 201, last: 200 });
  });
});
