import { decodeSlot, encodeSlot, type History } from "../../attribution/slot-snapshot.ts";
import type { Shard } from "../../commands/shard.ts";
import type { Slot } from "../../entities/slot.ts";
import type { Erasure } from "./erasure.ts";

/** Replaces the erased ids wherever the entities that stay still spell them: attributes, bumps, causes and links. */
export function* eraseFromState(shard: Shard, erasure: Erasure): Generator<void, void> {
  const { population, attribution } = shard;
  const { layout } = population.logic;
  const attrs = new Map(population.logic.measures.attrs.map((attr) => [layout.regionOf({ attr })?.at, attr]));
  for (const slot of population.slots) {
    const { rows } = slot;
    rows.values.forEach((value, index) => {
      if (value !== null) rows.setValue(index, erasure.inField(attrs.get(index % rows.valueCount), value));
    });
    eraseFromSettings(slot, erasure);
    const stored = population.storesCauses ? decodeSlot(attribution.snapshotSlot(slot.index)) : undefined;
    if (stored && eraseFromEvents(stored, erasure)) attribution.restoreSlot(slot.index, encodeSlot(stored));
    yield;
  }
  const { fitted, judgements } = attribution.links.state();
  attribution.links.restore({
    fitted: erasure.inFitted(fitted),
    judgements: judgements.map((judgement) => ({ ...judgement, cause: erasure.inCause(judgement.cause) })),
  });
}

function eraseFromSettings({ settings }: Slot, erasure: Erasure): void {
  for (const [row, all] of settings.toJSON()) {
    const erased = all.map((setting) => ({ ...setting, value: erasure.inField(setting.name, setting.value) }));
    settings.set(row, erased);
  }
}

/** Returns whether anything changed. */
function eraseFromEvents({ causes, outcomes }: History, erasure: Erasure): boolean {
  const texts = (): string => JSON.stringify([causes.featureNames, causes.payloads, outcomes.payloads]);
  const before = texts();
  causes.featureNames = causes.featureNames.map((feature) => erasure.inFeature(feature));
  for (const payload of [...causes.payloads, ...outcomes.payloads]) {
    payload[1] = JSON.stringify(erasure.inField(undefined, JSON.parse(payload[1])));
  }
  return texts() !== before;
}
