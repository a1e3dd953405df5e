import { inspect } from "node:util";

/** Sums of the same terms in another order differ by far less. */
const TOLERANCE = 1e-9;

/** Throws, naming the first difference, unless two answers are equal but for rounding. */
export function assertSameAnswer(ours: unknown, peers: unknown, path = "answer"): void {
  if (isRecord(ours) && isRecord(peers)) {
    for (const key of new Set([...Object.keys(ours), ...Object.keys(peers)])) {
      assertSameAnswer(ours[key], peers[key], `${path}.${key}`);
    }
  } else if (ours !== peers && !differByRounding(ours, peers)) {
    throw new Error(`The answers differ: ${path} is ${inspect(ours)} here and ${inspect(peers)} for the peer.`);
  }
}

function differByRounding(a: unknown, b: unknown): boolean {
  if (typeof a !== "number" || typeof b !== "number") return false;
  // Counts and times must be exact, however large.
  return !(Number.isInteger(a) && Number.isInteger(b)) && Math.abs(a / b - 1) <= TOLERANCE;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(value instanceof Map || value instanceof Set);
}
