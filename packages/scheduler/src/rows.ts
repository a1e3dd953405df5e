export { RowHeap } from "./row-heap.ts";
export { NOWHERE, RowPositions } from "./row-positions.ts";
