import type { SourceRows, Table } from "../table/table.ts";

/** What, besides the model, decides the events that a table makes. */
export interface Reading {
  /**
   * The time of a row that gives none. A row more than 5 minutes later than this is refused. Unset, as for a file,
   * every row needs a time.
   */
  nowMs?: number;
  /** The name that `input.source` is matched against. */
  source?: string;
  erased?: Erased;
}

/** What a stored table must never make again, though a model might find it there. */
export interface Erased {
  /** Rows that were emptied. A mapping with a fixed entity would still make an event of each. */
  rows: number[];
  /** Entities that a row still spells, out of the ids of others. Each is kept only as a hash. */
  subjects: [row: number, digest: number][];
}

/** A table that a batch was made from, with all that is needed to map it again. */
export interface BatchSource extends SourceRows {
  readonly reading: Reading;
  readonly rowCount: number;
  /** How many rows were left out as bad. */
  readonly badCount?: number;
  /** Fields that the table had and the model said to drop. */
  readonly dropped?: readonly string[];
}

/** Reads stored rows back. The host knows the formats. */
export type OpenSource = (source: SourceRows) => Table | Promise<Table>;

/** A line of JSON and then the format. A list is half the size of an object, and every request stores one. */
export function describeSource({ rowCount, reading, badCount, dropped, format }: BatchSource): string {
  const facts = [rowCount, reading.nowMs, reading.source, badCount, dropped, reading.erased];
  while (facts.at(-1) === undefined) facts.pop();
  return `${JSON.stringify(facts)}\n${format}`;
}

export function describedSource(description: string, bytes: Uint8Array): BatchSource {
  const lineEnd = description.indexOf("\n");
  const facts = JSON.parse(description.slice(0, lineEnd));
  const [rowCount, nowMs, source, badCount, dropped, erased] = facts.map((fact: unknown) => fact ?? undefined);
  const format = description.slice(lineEnd + 1);
  return { format, bytes, rowCount, reading: { nowMs, source, erased }, badCount, dropped };
}
