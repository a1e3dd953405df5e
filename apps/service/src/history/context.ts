import type { Follower } from "../ingest/follower.ts";
import type { MemoryLimit } from "../ingest/memory-limit.ts";
import type { Sequencer } from "../ingest/sequencer.ts";
import type { Clock } from "../lifecycle/clock.ts";
import type { Share } from "../lifecycle/share.ts";
import type { Upkeep } from "../lifecycle/upkeep.ts";
import type { Logger } from "../service.ts";
import type { Pool } from "../shards/pool.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import type { Storage } from "../storage/storage.ts";
import type { Annals } from "./annals.ts";

/** What the work on history asks of the node that it runs in. */
export interface HistoryContext {
  storage: Storage;
  shards: ShardSet;
  pool: Pick<Pool, "borrow" | "reserve">;
  annals: Annals;
  follower: Pick<Follower, "sequence" | "reach">;
  sequencer: Pick<Sequencer, "write" | "tick">;
  upkeep: Pick<Upkeep, "exclusively" | "snapshot" | "expire">;
  memory: Pick<MemoryLimit, "admitBytes">;
  clock: Clock;
  log: Logger;
  /** How many entries of the index are gathered in memory before they are stored. */
  indexEntries: number;
  /** Runs `work` with every earlier write applied, and no later one decoded until it ends. */
  pauseWrites<Result>(work: () => Promise<Result>): Promise<Result>;
  everywhere: Share["everywhere"];
  /** Aborts, with what callers are to be told, once the node is ending. */
  ending: AbortSignal;
}
