import { transfer } from "comlink";
import type { LogRecord } from "../storage/storage.ts";
import { copyOf, isLarge } from "./large-bytes.ts";

/**
 * Records as an argument for a worker. Sending a view copies its whole buffer, and both threads stop for that. So a
 * large record is copied here in steps and the copy is moved, and one that fills little of its buffer is cut out of it.
 */
export async function parcelOf(records: LogRecord[]): Promise<LogRecord[]> {
  const usedBytes = new Map<ArrayBufferLike, number>();
  for (const { payload } of records)
    usedBytes.set(payload.buffer, (usedBytes.get(payload.buffer) ?? 0) + payload.length);
  const parcel = records.slice();
  const moved: ArrayBuffer[] = [];
  for (const [at, record] of records.entries()) {
    const { payload } = record;
    if (!isLarge(payload) && 2 * (usedBytes.get(payload.buffer) ?? 0) >= payload.buffer.byteLength) continue;
    const copy = await copyOf(payload);
    parcel[at] = { ...record, payload: copy };
    if (isLarge(copy)) moved.push(copy.buffer);
  }
  return transfer(parcel, moved);
}
