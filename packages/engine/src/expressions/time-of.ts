import type { Value } from "../model/model.ts";
import { tableOfRows } from "../table/object-table.ts";
import type { TimeFormat } from "../table/table.ts";

/** Milliseconds, or NaN for what is not a time. */
export function timeOf(value: Value, format: TimeFormat): number {
  return tableOfRows([{ value }]).column("value")?.times(format)[0] ?? Number.NaN;
}
