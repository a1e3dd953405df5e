export { BaseColumn, type ColumnContext } from "./base-column.ts";
export { BaseTable, type Origin, type RecordsLayout, type StoredFormat } from "./base-table.ts";
export { Conventions, type DateOrder, type DecimalMark, type Settled } from "./conventions.ts";
export { foldName, matchName, nameAtPosition, positionNamed, type Row } from "./names.ts";
export { isRow, ObjectTable, tableOfRows } from "./object-table.ts";
export { quoteCell } from "./quote-cell.ts";
export * from "./table.ts";
export { parseTime, toValue, ValueColumn } from "./value-column.ts";
export { type Zone, zoneNamed } from "./zone.ts";
