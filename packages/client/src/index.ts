export type { Batcher, BatcherOptions } from "./batcher.ts";
export { Client, type EncodedRows, type SendOptions } from "./client.ts";
export { ConnectionError, ProblemError, retryAfterMs } from "./errors.ts";
export type { Followed, FollowOptions } from "./follow.ts";
export type { CallOptions, ClientOptions, WriteOptions } from "./transport.ts";
export type * from "./wire.ts";
