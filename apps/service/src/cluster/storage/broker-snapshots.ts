import { jsonSection } from "@ebbline/engine/shard";
import type { Snapshot, SnapshotDraft, SnapshotPart, SnapshotStore } from "../../storage/storage.ts";
import { type Blob, sortable, type Vault } from "./vault.ts";

const SNAPSHOTS = "snapshots";

export type StoredPart = [name: string, blob: Blob];

const blobsOf = (parts: StoredPart[] = []): Blob[] => parts.map(([, blob]) => blob);

/** A draft that several machines fill: each stores its own parts in the folder, and hands in only where they are. */
export class BrokerDraft implements SnapshotDraft {
  readonly folder: string;
  readonly parts: StoredPart[] = [];
  readonly #vault: Vault;
  #maybeSealed = false;

  constructor(vault: Vault, folder: string) {
    this.#vault = vault;
    this.folder = folder;
  }

  async put(...parts: SnapshotPart[]): Promise<void> {
    await Promise.all(
      parts.map(async ([name, bytes]) => this.parts.push([name, await this.#vault.put(this.folder, bytes)])),
    );
  }

  /** Removes only the folders before its own, so a machine that has been replaced cannot harm a later snapshot. */
  async commit(): Promise<void> {
    this.#maybeSealed = true;
    await this.#vault.seal(this.folder, jsonSection(this.parts));
    const folders = (await this.#vault.list(SNAPSHOTS)).map((name) => `${SNAPSHOTS}.${name}`);
    for (const folder of folders.filter((each) => each < this.folder)) {
      await this.#vault.remove(folder, blobsOf(await this.#vault.json<StoredPart[]>(folder)));
    }
  }

  /** If this fails, the next commit removes what is left. */
  async discard(): Promise<void> {
    if (!this.#maybeSealed) await this.#vault.remove(this.folder, blobsOf(this.parts)).catch(() => {});
  }
}

/** Snapshots in the vault. Their folders sort by epoch and then by age, and the last that is sealed is the latest. */
export class BrokerSnapshots implements SnapshotStore {
  readonly #vault: Vault;
  readonly #epoch: string;
  #drafts = 0;

  constructor(vault: Vault, epoch: string) {
    this.#vault = vault;
    this.#epoch = epoch;
  }

  async draft(): Promise<BrokerDraft> {
    return new BrokerDraft(this.#vault, `${SNAPSHOTS}.${this.#epoch}-${sortable(this.#drafts++)}`);
  }

  async latest(): Promise<Snapshot | undefined> {
    const name = (await this.#vault.list(SNAPSHOTS, "sealed")).at(-1);
    if (!name) return undefined;
    const stored = await this.#vault.json<StoredPart[]>(`${SNAPSHOTS}.${name}`);
    if (!stored) return this.latest();
    const parts = new Map(stored);
    return {
      names: [...parts.keys()],
      get: (name, allocate) => {
        const blob = parts.get(name);
        if (!blob) throw new RangeError(`The snapshot has no part named ${name}.`);
        return this.#vault.get(blob, allocate?.(blob.length));
      },
      async close(): Promise<void> {},
    };
  }
}
