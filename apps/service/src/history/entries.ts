import type { InputMapping } from "@ebbline/engine/shard";
import type { ServedModel } from "../service.ts";

/** From this record on, the state is another model's. Everything that decides the new state is in here or before it. */
export interface ModelEntry {
  kind: "model";
  /** Tells a worker whether the successor that it has built is this one's. */
  id: string;
  model: ServedModel;
  /** What arrived before this was discarded. 0 if nothing was. */
  keptFromMs: number;
  /** Unset if the former state is all that it takes. Batches before `mappedFrom`, or all if null, are mapped again. */
  rebuild?: { mappedFrom: number | null };
}

/** Which entities to erase, each with the token that stands for it, and where earlier models read entities from. */
export interface ErasureOrder {
  tokens: [entity: string, token: string][];
  formerInputs: InputMapping[];
}

/** The journal's entries about history. A host applies them, not its shard. */
export type HistoryEntry =
  | ModelEntry
  /** Takes erased ids out of what other entities hold. The compaction that writes it also blanks it. */
  | ({ kind: "scrub" } & ErasureOrder)
  /** The logs hold nothing more of what was erased up to that record. */
  | { kind: "compacted"; through: number };
