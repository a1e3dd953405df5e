import { Entity } from "../entities/entity.ts";
import type { Population } from "../entities/population.ts";
import type { Settings } from "../entities/settings.ts";
import type { Slot } from "../entities/slot.ts";
import { jsonSection, Sections } from "../sections/sections.ts";
import { SILENT } from "../transitions/sink.ts";
import { openSnapshot, SNAPSHOT_VERSION } from "./format.ts";

const SECTION = { head: 0, ids: 1, rows: 2, settings: 3, ledger: 4, causes: 5 } as const;
const NOTHING = new Uint8Array(0);

export function saveSlot(population: Population, index: number, sequence: number, clockMs: number): Uint8Array {
  const slot = ownedSlot(population, index);
  return Sections.pack(SNAPSHOT_VERSION, [
    Float64Array.of(index, Math.max(sequence, slot.restoredSequence), clockMs, slot.vacatedMs),
    slot.ids.save(),
    slot.rows.save(),
    jsonSection(slot.settings),
    population.corrections?.ledgerOf(slot).save() ?? NOTHING,
    population.storesCauses ? population.attribution.snapshotSlot(index) : NOTHING,
  ]);
}

export function restoreSlot(population: Population, bytes: Uint8Array): Slot {
  const saved = openSnapshot(bytes);
  const [index, sequence, clockMs, vacatedMs] = saved.view(SECTION.head, Float64Array);
  const slot = ownedSlot(population, index);
  slot.restoredSequence = sequence;
  slot.vacatedMs = vacatedMs;
  slot.ids.restore(saved.nested(SECTION.ids));
  slot.rows.restore(saved.nested(SECTION.rows));
  for (const [row, settings] of saved.json<ReturnType<Settings["toJSON"]>>(SECTION.settings)) {
    slot.settings.set(row, settings);
  }
  population.corrections?.ledgerOf(slot).restore(saved.nested(SECTION.ledger));
  if (population.storesCauses) population.attribution.restoreSlot(index, saved.view(SECTION.causes, Uint8Array));

  // Closing a row indexes it.
  const entity = new Entity(SILENT);
  entity.clockMs = clockMs;
  for (let row = 0; row < slot.rows.count; row++) {
    entity.moveTo(slot, row);
    if (entity.exists) slot.close(entity);
  }
  return slot;
}

function ownedSlot(population: Population, index: number): Slot {
  const slot = population.slot(index);
  if (!slot) throw new RangeError(`Slot ${index} belongs to another shard.`);
  return slot;
}
