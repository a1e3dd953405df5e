import type { Population } from "../entities/population.ts";
import { InputError } from "../errors.ts";
import { jsonSection, Sections } from "../sections/sections.ts";
import { openSnapshot, SNAPSHOT_VERSION } from "./format.ts";

/** The state that belongs to no slot. */
interface Shared {
  readonly population: Population;
  clockMs: number;
  sequence: number;
}

/** What the numbers in the slots mean. */
function meaningOf({ logic, storesCauses }: Population): string[] {
  return [...logic.layout.regions.keys(), JSON.stringify({ storesCauses })];
}

export function saveShared({ population, clockMs, sequence }: Shared): Uint8Array {
  return Sections.pack(SNAPSHOT_VERSION, [
    Float64Array.of(clockMs, sequence),
    jsonSection(meaningOf(population)),
    population.attribution.snapshotShared(),
  ]);
}

export function restoreShared(shared: Shared, bytes: Uint8Array): void {
  const saved = openSnapshot(bytes);
  const stored = saved.json<string[]>(1);
  const wanted = meaningOf(shared.population);
  const differing = stored.find((key, at) => key !== wanted[at]);
  if (differing !== undefined) {
    throw new InputError(
      "model_changed",
      `This snapshot was made with another model, and its numbers would be misread: it holds ${differing}. Open it with that model, or add the events again.`,
    );
  }
  [shared.clockMs, shared.sequence] = saved.view(0, Float64Array);
  shared.population.attribution.restoreShared(saved.view(2, Uint8Array));
}
