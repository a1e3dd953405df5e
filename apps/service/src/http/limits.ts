import { MAX_BODY_BYTES, MIB } from "../decode/limits.ts";

export const HTTP_LIMITS = {
  /** A body of events, as it arrives. The same limit holds again once it is inflated. */
  eventBodyBytes: MAX_BODY_BYTES,
  /** Any other body. It has room for a lookup of the most entities with the longest ids. */
  jsonBodyBytes: 16 * MIB,
  modelBodyBytes: MIB,
  attrsBodyBytes: MIB / 16,
  /** All the bodies that are being received or worked on. */
  heldBodyBytes: 256 * MIB,
  /** A body this small is let past `heldBodyBytes`, so that `why` and lookups go on under a flood of events. */
  smallBodyBytes: MIB / 16,
  idempotencyKeyLength: 255,
  streams: 1000,
  /** For a request to arrive whole. */
  requestMs: 300_000,
  /** For requests under way to end, once the service is told to stop. */
  drainMs: 20_000,
} as const;
