import type { Transition } from "@ebbline/engine/shard";

/**
 * What becomes of a transition that a command brought, given the records that erased its entity. A `farewell` is the
 * `cleared` that an erasure brings itself, which is still delivered.
 */
export function fateOf(
  erasedAt: readonly number[] | undefined,
  commandSequence: number,
  kind: () => Transition["kind"],
): "stays" | "goes" | "farewell" {
  if (!erasedAt || commandSequence > erasedAt[erasedAt.length - 1]) return "stays";
  return erasedAt.includes(commandSequence) && kind() === "cleared" ? "farewell" : "goes";
}
