import { JetStreamApiCodes, JetStreamApiError, JetStreamError } from "@nats-io/jetstream";
import { errors } from "@nats-io/transport-node";
import pRetry from "p-retry";
import { DamagedDataError } from "../../storage/damage.ts";
import type { Lifetime } from "../lifetime.ts";

export const RETRY_MS = 100;

const PASSING = [errors.TimeoutError, errors.RequestError, errors.NoRespondersError, JetStreamApiError, JetStreamError];

/** Whether the broker may answer differently in a moment: it is away, electing a leader, or out of room. */
export function isPassing(error: unknown): boolean {
  // The client calls a stream with no leader "not enabled", in a class that it does not export.
  return PASSING.some((kind) => error instanceof kind) || (error as Error)?.name === "JetStreamNotEnabled";
}

export function isStreamMissing(error: unknown): boolean {
  return error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound;
}

/** Repeats a call until the broker takes it. The call must be safe to repeat. */
export function persist<Result>(life: Lifetime, call: () => Promise<Result>): Promise<Result> {
  const options = { retries: Infinity, factor: 1, minTimeout: RETRY_MS, signal: life.signal };
  return life.race(pRetry(call, { ...options, shouldRetry: ({ error }) => isPassing(error) }));
}

/** Damage, unless the message has expired or been replaced, which the reader must find out. */
export class MissingMessageError extends DamagedDataError {
  constructor(stream: string, sequence: number) {
    super(`The stream ${stream}`, `has lost message ${sequence}`, "Restore the cluster's streams from a backup.");
  }
}

/** The broker no longer has what it acknowledged. No node that saw it may go on as if nothing had happened. */
export class StreamBehindError extends Error {
  override readonly name = "StreamBehindError";

  constructor(stream: string, fault: string, seen: number) {
    super(
      `The stream ${stream} is behind this node: it ${fault}, and this node has applied message ${seen}. The broker has lost writes that it acknowledged. Restore it, or start the nodes again to go on from what is left.`,
    );
  }
}
