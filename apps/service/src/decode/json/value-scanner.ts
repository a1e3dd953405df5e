import { FormatError } from "../format-error.ts";
import { MAX_NESTING } from "../limits.ts";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[{}');
export const [CLOSE_LIST] = Buffer.from("]");

export const TOO_DEEP = `a value is nested deeper than the limit of ${MAX_NESTING} levels.`;

// These find where JSON values start and end, so that a long list can be cut between its items. They check nothing
// else: `JSON.parse` reads every value.

export function skipSpaces(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && bytes[at] <= 0x20) at++;
  return at;
}

/** Where the next item starts: past spaces and commas. */
export function skipSeparators(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && (bytes[at] <= 0x20 || bytes[at] === COMMA)) at++;
  return at;
}

export function startsList(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === OPEN_LIST;
}

export function endsList(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === CLOSE_LIST;
}

export function startsObject(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === OPEN_OBJECT;
}

/** Where the value at `start` ends, which is after `start`, or -1 if the bytes end first. */
export function endOfValue(bytes: Uint8Array, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      if (++depth > MAX_NESTING) throw new FormatError(TOO_DEEP, undefined, "too_large");
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
      if (depth === 0) return Math.max(at, start + 1);
      if (--depth === 0) return at + 1;
    } else if (depth === 0 && at > start && (byte === COMMA || byte <= 0x20)) {
      return at;
    }
  }
  return -1;
}
