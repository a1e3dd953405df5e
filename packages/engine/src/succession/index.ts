export { type Difference, type FlagChanges, flagChangesOf } from "./differences.ts";
export { findsSameEvents, isSame, mapsAlike } from "./mapping.ts";
export { needsRebuild } from "./needs.ts";
export { type Succeeded, succeed } from "./succeed.ts";
