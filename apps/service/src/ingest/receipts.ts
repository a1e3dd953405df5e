import { InputError, jsonSection } from "@ebbline/engine/shard";
import type { ImportProgress } from "../service.ts";
import type { Snapshot, SnapshotDraft, SnapshotPart } from "../storage/storage.ts";
import type { EntryHead } from "./entry.ts";
import { type Counts, KeyTable, keyOf } from "./key-table.ts";

/** What lets a request be recognised when it comes again. */
export type Identity = Pick<EntryHead, "key" | "import">;

export const NOTHING: Counts = { accepted: 0, skipped: 0, outcome: 0 };
/** Parts up to this size share a write. */
const SMALL_PART_BYTES = 4 << 10;
const IMPORT_OVERHEAD_BYTES = 256;

/** Requests that share one of these must not be under way together. */
export function namesOf(identity: Identity): string[] {
  const names: string[] = [];
  if (identity.key !== undefined) names.push(keyOf(identity.key));
  if (identity.import) names.push(`import ${identity.import.id}`);
  return names;
}

/** Which requests the journal holds already. Like the shards' state, it is a fold of the journal. */
export class Receipts {
  readonly #keys = new KeyTable();
  readonly #imports = new Map<string, ImportProgress>();
  readonly #underWay = new Map<string, Promise<unknown>>();
  #importBytes = 0;
  #sweeps = 0;

  get bytes(): number {
    return this.#keys.bytes + this.#importBytes;
  }

  importProgress(id: string): ImportProgress {
    return this.#imports.get(id) ?? { nextPart: 0 };
  }

  /** Runs `write` unless the request has been written. A repeat of one that is under way waits to see how it ends. */
  async once(identity: Identity, nowMs: number, write: () => Promise<Counts>): Promise<Counts> {
    const names = namesOf(identity);
    if (names.length === 0) return write();

    while (names.some((name) => this.#underWay.has(name))) {
      await Promise.allSettled(names.map((name) => this.#underWay.get(name)));
    }
    const earlier = this.#find(identity, nowMs);
    if (earlier) return earlier;
    const writing = write().finally(() => {
      for (const name of names) this.#underWay.delete(name);
    });
    for (const name of names) this.#underWay.set(name, writing);
    return writing;
  }

  /** Notes an entry that has been applied. Noting one again does no harm. */
  note({ key, import: imported }: Identity, atMs: number, counts: Counts): void {
    if (key !== undefined) this.#keys.add(key, atMs, counts);
    if (imported) this.#advanceImport(imported.id, { nextPart: imported.part + 1, note: imported.note });
  }

  /** Frees a small share of the expired keys. */
  sweep(nowMs: number): void {
    this.#keys.sweep(this.#sweeps++ % KeyTable.PARTITIONS, nowMs);
  }

  async save(draft: SnapshotDraft, nowMs: number): Promise<void> {
    await draft.put(["imports", jsonSection([...this.#imports])]);
    const parts: SnapshotPart[] = [];
    for (let partition = 0; partition < KeyTable.PARTITIONS; partition++) {
      const saved = this.#keys.save(partition, nowMs);
      if (saved.length > 0) parts.push([`keys-${partition}`, saved]);
      if (saved.length > SMALL_PART_BYTES) await draft.put(...parts.splice(0));
    }
    await draft.put(...parts);
  }

  async restore(snapshot: Snapshot): Promise<void> {
    const imports: [string, ImportProgress][] = JSON.parse(new TextDecoder().decode(await snapshot.get("imports")));
    for (const [id, progress] of imports) this.#advanceImport(id, progress);
    const names = new Set(snapshot.names);
    for (let partition = 0; partition < KeyTable.PARTITIONS; partition++) {
      if (names.has(`keys-${partition}`)) this.#keys.restore(partition, await snapshot.get(`keys-${partition}`));
    }
  }

  #find({ key, import: imported }: Identity, nowMs: number): Counts | undefined {
    const earlier = key === undefined ? undefined : this.#keys.find(key, nowMs);
    if (earlier === "reused") {
      const message = "This Idempotency-Key came with a different request in the last 24 hours. Use a new key.";
      throw new InputError("idempotency_key_reused", message);
    }
    if (earlier || !imported) return earlier;
    const next = this.importProgress(imported.id).nextPart;
    if (imported.part <= next) return imported.part < next ? NOTHING : undefined;
    const message = `This is part ${imported.part} of an import that lacks part ${next}. Send that first.`;
    throw new InputError("import_out_of_order", message, { next });
  }

  #advanceImport(id: string, progress: ImportProgress): void {
    if (!this.#imports.has(id)) this.#importBytes += IMPORT_OVERHEAD_BYTES + 2 * id.length;
    if (progress.nextPart > this.importProgress(id).nextPart) this.#imports.set(id, progress);
  }
}
