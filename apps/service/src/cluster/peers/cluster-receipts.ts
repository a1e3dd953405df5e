import type { Counts } from "../../ingest/key-table.ts";
import { type Identity, namesOf, Receipts } from "../../ingest/receipts.ts";
import type { Locks } from "./locks.ts";

/**
 * Keeps a request out of the journal twice even if it comes to two machines at once. Every machine has all the
 * receipts, so this owes nothing to the broker's window for duplicates.
 */
export class ClusterReceipts extends Receipts {
  readonly #locks: Locks;
  readonly #caughtUp: () => Promise<void>;

  constructor(locks: Locks, caughtUp: () => Promise<void>) {
    super();
    this.#locks = locks;
    this.#caughtUp = caughtUp;
  }

  override once(identity: Identity, nowMs: number, write: () => Promise<Counts>): Promise<Counts> {
    const names = namesOf(identity);
    if (names.length === 0) return write();
    return this.#locks.holding(names, async () => {
      // The last holder let go only once every machine's shards had its write. Its receipt here may be a moment behind.
      await this.#caughtUp();
      return super.once(identity, nowMs, write);
    });
  }
}
