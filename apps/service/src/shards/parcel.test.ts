import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { expect, test } from "vitest";
import { parcelOf } from "./parcel.ts";

const recordsIn = (buffer: Uint8Array, ...ends: number[]) =>
  ends.map((end, at) => ({ sequence: at + 1, atMs: 0, payload: buffer.subarray(ends[at - 1] ?? 0, end) }));

test("records that fill their buffer are sent as they are", async () => {
  const records = recordsIn(new Uint8Array(100), 30, 60, 90);
  for (const [at, { payload }] of (await parcelOf(records)).entries()) expect(payload).toBe(records[at].payload);
});

test("a small record does not take a large buffer with it", async () => {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(await parcelOf(recordsIn(new Uint8Array(1 << 20).fill(7), 3)));
  const [{ payload }] = receiveMessageOnPort(port2)?.message ?? [];
  port1.close();
  expect(new Uint8Array(payload.buffer)).toEqual(Uint8Array.of(7, 7, 7));
});

test("other work gets turns while a large record is copied, and the sender keeps its own", async () => {
  const bytes = Buffer.alloc(9 << 20, "ebb");
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  const [{ payload }] = await parcelOf(recordsIn(bytes, bytes.length));
  clearImmediate(next);
  expect(turns).toBeGreaterThanOrEqual(4);
  expect(payload.buffer).not.toBe(bytes.buffer);
  expect(bytes.equals(payload)).toBe(true);
});
