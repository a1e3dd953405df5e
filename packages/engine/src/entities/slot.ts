import { BlockBounds, Ranking, rankKey, Timers } from "@ebbline/scheduler/rows";
import type { Logic } from "../rules/logic.ts";
import type { Entity } from "./entity.ts";
import { IdTable } from "./id-table.ts";
import { DUE_CELL } from "./layout.ts";
import { Rows } from "./rows.ts";
import { Settings } from "./settings.ts";

/** What a flag's list needs, so that it is no scan: how many are raised, and where the latest raises are. */
interface FlagIndex {
  count: number;
  since: BlockBounds;
}

/**
 * The entities whose ids hash to one slot: their rows, and the indexes over them. A row is changed between `open`
 * and `close`, which keep the indexes true; they are derived from the rows and never saved.
 */
export class Slot {
  readonly index: number;
  readonly ids = new IdTable();
  readonly rows: Rows;
  readonly settings = new Settings();
  readonly timers = new Timers();
  /** In the order of the model's scores and flags. */
  readonly rankings: Ranking[];
  readonly flags: FlagIndex[];
  /** The last command that a restored snapshot already holds. */
  restoredSequence = -Infinity;
  /** The latest time at which any row's scores are stored. */
  latestMs = -Infinity;
  /** When an entity here last ceased to exist. */
  vacatedMs = -Infinity;
  readonly #logic: Logic;
  readonly #release: (entity: Entity) => void;

  /** `release` frees whatever else is kept about an entity that is going. */
  constructor(index: number, logic: Logic, release: (entity: Entity) => void) {
    this.index = index;
    this.rows = new Rows(logic.layout);
    this.rankings = logic.scores.all.map(() => new Ranking());
    this.flags = logic.flags.map(() => ({ count: 0, since: new BlockBounds() }));
    this.#logic = logic;
    this.#release = release;
  }

  get byteLength(): number {
    return this.ids.byteLength + this.rows.byteLength + this.settings.byteLength;
  }

  /** Infinity for a row that is not in use. */
  dueMsOf(row: number): number {
    const { rows } = this;
    return row < rows.count ? rows.get(row, DUE_CELL) : Infinity;
  }

  open(entity: Entity, row: number): void {
    entity.moveTo(this, row);
    const { flags } = this.#logic;
    // Counting by a boolean takes no branch, which the processor could only guess at.
    for (let flag = 0; flag < flags.length; flag++) this.flags[flag].count -= +flags[flag].isRaised(entity);
  }

  /** Indexes the row as it now is, and frees it if it holds no entity. */
  close(entity: Entity): void {
    const { row } = entity;
    const { flags, scores } = this.#logic;
    for (let flag = 0; flag < flags.length; flag++) {
      if (!flags[flag].isRaised(entity)) continue;
      this.flags[flag].count++;
      this.flags[flag].since.raise(row, flags[flag].sinceMs(entity));
    }
    for (let position = 0; position < scores.all.length; position++) {
      const score = scores.all[position];
      const ranking = this.rankings[position];
      if (score.groupBy !== undefined || ranking.mayRise(row, entity.get(score.cell), entity.timeMs, score.ratePerMs)) {
        const key = rankKey(entity.get(score.cell), entity.timeMs, score.ratePerMs);
        ranking.set(
          row,
          key,
          score.groupBy === undefined ? undefined : this.groupOf(entity, score.groupBy, entity.clockMs),
        );
      }
    }
    this.timers.set(row, entity.dueMs);
    if (entity.timeMs > this.latestMs) this.latestMs = entity.timeMs;
    if (!entity.exists) this.ids.remove(row);
  }

  /** Ends an open entity. Its row stays its own until `close`, since a later event may begin it anew. */
  wipe(entity: Entity): void {
    this.#release(entity);
    this.settings.set(entity.row, []);
    this.rows.clear(entity.row);
    this.vacatedMs = Math.max(this.vacatedMs, entity.nowMs);
  }

  groupOf(entity: Entity, groupBy: string, atMs: number): string | undefined {
    const value = this.#logic.attributes.get(entity, groupBy, atMs);
    if (value === null) return undefined;
    return typeof value === "object" ? JSON.stringify(value) : String(value);
  }
}
