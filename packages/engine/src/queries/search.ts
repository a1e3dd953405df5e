import type { EntityPage } from "../answers.ts";
import type { Shard } from "../commands/shard.ts";
import { Best, type PageArgs, pageOf, positionAfter } from "./paging.ts";
import type { Query } from "./query.ts";

export interface SearchArgs extends PageArgs {
  /** Part of an id. The case of ASCII letters does not matter. */
  text?: string;
}

const encoder = new TextEncoder();
const LOWER_CASE = Uint8Array.from({ length: 256 }, (_, byte) => (byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte));

interface Found {
  id: string;
  bytes: Uint8Array;
}

const found = (id: string): Found => ({ id, bytes: encoder.encode(id) });
const byBytes = (a: Found, b: Found): number => compareBytes(a.bytes, 0, a.bytes.length, b.bytes);

/** Entities by a part of their id. It reads the bytes of every id, and makes a string only of those it may return. */
export const search: Query<Shard, SearchArgs, string[], EntityPage> = {
  partial({ population, viewer }, args, nowMs) {
    const part = encoder.encode(args.text ?? "").map((byte) => LOWER_CASE[byte]);
    const after = encoder.encode(positionAfter(args, 0)?.[0] ?? "");
    const best = new Best(args, byBytes);
    for (const slot of population.slots) {
      const { ids } = slot;
      for (let row = 0; row < ids.rowCount; row++) {
        if (!ids.has(row)) continue;
        const start = ids.startOf(row);
        const end = ids.endOf(row);
        if (best.cutoff && compareBytes(ids.arena, start, end, best.cutoff.bytes) > 0) continue;
        if (!contains(ids.arena, start, end, part) || compareBytes(ids.arena, start, end, after) <= 0) continue;
        if (viewer.at(slot, row, nowMs)) best.offer(found(ids.textOf(row)));
      }
    }
    return best.items().map(({ id }) => id);
  },

  merge(partials, args) {
    const { items, next } = pageOf(partials.flat().map(found), args, byBytes, (last) => [last.id]);
    return { entities: items.map(({ id }) => id), next };
  },
};

function compareBytes(bytes: Uint8Array, start: number, end: number, other: Uint8Array): number {
  const shared = Math.min(end - start, other.length);
  for (let at = 0; at < shared; at++) if (bytes[start + at] !== other[at]) return bytes[start + at] - other[at];
  return end - start - other.length;
}

function contains(bytes: Uint8Array, start: number, end: number, part: Uint8Array): boolean {
  for (let from = start; from + part.length <= end; from++) {
    let matched = 0;
    while (matched < part.length && LOWER_CASE[bytes[from + matched]] === part[matched]) matched++;
    if (matched === part.length) return true;
  }
  return false;
}
