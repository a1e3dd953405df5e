import type { InputMapping } from "../model/model.ts";
import type { SourceRows } from "../table/table.ts";

/** What, besides the model, decides the events that a table makes. */
export interface Reading {
  /**
   * The time of a row that gives none. A row more than 5 minutes later than this is refused. Unset, as for a file,
   * every row needs a time.
   */
  nowMs?: number;
  /** The name that `input.source` is matched against. */
  source?: string;
  /** The unit of numeric times where the model gives none. Unset: by their size. */
  timeUnit?: InputMapping["timeUnit"];
  /** Leave out and count a row that cannot be read, where it would otherwise refuse the whole table. */
  skipBadRows?: boolean;
}

/** A table that a batch was made from, with all that is needed to map it again. */
export interface BatchSource extends SourceRows {
  readonly reading: Reading;
  readonly rowCount: number;
  /** Fields that the table had and the model said to drop. */
  readonly dropped?: readonly string[];
}
