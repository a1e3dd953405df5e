import type { Shard } from "../commands/shard.ts";
import { Sections } from "../sections/sections.ts";
import { openSnapshot, SNAPSHOT_VERSION } from "./format.ts";

const FIRST_SLOT = 2;

/** A shard in one buffer: its seed, its shared state, and each of its slots. */
export function saveWhole(shard: Shard): Uint8Array {
  const { logic, slots } = shard.population;
  const parts = slots.map((slot) => shard.snapshotSlot(slot.index));
  return Sections.pack(SNAPSHOT_VERSION, [Float64Array.of(logic.seed), shard.snapshotShared(), ...parts]);
}

export function seedOf(bytes: Uint8Array): number {
  return openSnapshot(bytes).view(0, Float64Array)[0];
}

export function restoreWhole(shard: Shard, bytes: Uint8Array): void {
  const saved = openSnapshot(bytes);
  shard.restoreShared(saved.view(1, Uint8Array));
  for (let index = FIRST_SLOT; index < saved.count; index++) shard.restoreSlot(saved.view(index, Uint8Array));
}
