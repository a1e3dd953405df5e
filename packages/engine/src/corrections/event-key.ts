import { Digest } from "../batch/digest.ts";

const digest = new Digest();

/** A hash that tells one version of an event from another, as far as one score can. Its id is a range of `bytes`. */
export function eventKey(bytes: Uint8Array, start: number, end: number, timeMs: number, weight: number): number {
  return digest.addBytes(bytes, start, end).addNumber(timeMs).addNumber(weight).finish();
}
