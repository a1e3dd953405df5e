export {
  type CauseEvent,
  CauseIndex,
  type CauseIndexOptions,
  type CauseQuery,
  type EventKey,
  type RankedCause,
} from "./cause-index.ts";
export { EventIndex, type Factors } from "./event-index.ts";
export { type Rule, Scoring, type ScoringOptions } from "./scoring.ts";
export { mostTelling, type Plan, type PlannedSegment } from "./search/plan.ts";
export type { SearchOptions, SearchResult, Window } from "./search/search.ts";
export { columnsOf, type EventColumns, featuresAt } from "./store/event-columns.ts";
export { NONE, RowPool, withRoom } from "./store/rows.ts";
