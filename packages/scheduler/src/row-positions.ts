import { NumberTable } from "./number-table.ts";

/** The position of a row that is in no heap. */
export const NOWHERE = -1;

/** Where each row stands in its heap. Heaps may share one of these, as long as no row is in two of them. */
export class RowPositions extends NumberTable {}
