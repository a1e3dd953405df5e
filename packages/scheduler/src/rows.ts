export { BlockBounds, type Floor } from "./block-bounds.ts";
export { Latch, type LatchOptions } from "./latch.ts";
export { Level } from "./level.ts";
export { Ranking, rankFloor, rankKey } from "./ranking.ts";
export { RowHeap } from "./row-heap.ts";
export { NOWHERE, RowPositions } from "./row-positions.ts";
export { isYes, signedTime, timeOf } from "./signed-time.ts";
export { Timers } from "./timers.ts";
