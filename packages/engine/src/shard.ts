// What a host that spreads entities over threads or machines builds on. Nothing here loads the model's validator.
export type * from "./answers.ts";
export type * from "./attribution/answers.ts";
export type * from "./attribution/commands.ts";
export { SLOT_COUNT, type SlotRange, slotOfEntity, slotRange } from "./batch/hash.ts";
export type { Applied, Command } from "./commands/command.ts";
export { InputError } from "./errors.ts";
export type * from "./model/model.ts";
export { didYouMean, nearest } from "./model/nearest.ts";
export { jsonSection, Sections } from "./sections/sections.ts";
export * from "./table/index.ts";
