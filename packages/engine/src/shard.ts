// What a host that spreads entities over threads or machines builds on. Nothing here loads the model's validator.
export type * from "./answers.ts";
export type * from "./attribution/answers.ts";
export { type Ask, askFeedback, askWhy, askWhyEach } from "./attribution/ask.ts";
export type * from "./attribution/commands.ts";
export type { Batch } from "./batch/batch.ts";
export { BatchMapper, type MapOptions, type Mapped } from "./batch/batch-mapper.ts";
export { concatBatches } from "./batch/concat-batches.ts";
export { SLOT_COUNT, type SlotRange, slotOfEntity, slotRange } from "./batch/hash.ts";
export { EVENT_LIMITS } from "./batch/limits.ts";
export { readBatch } from "./batch/read-batch.ts";
export type { BatchSource, Reading } from "./batch/sources.ts";
export type { Applied, Command } from "./commands/command.ts";
export { InputError } from "./errors.ts";
export type * from "./model/model.ts";
export { didYouMean, nearest } from "./model/nearest.ts";
export { jsonSection, Sections } from "./sections/sections.ts";
export * from "./table/index.ts";
