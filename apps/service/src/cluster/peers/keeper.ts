import type { Node } from "../../lifecycle/node.ts";
import type { Service } from "../../service.ts";
import type { Peers } from "./peers.ts";

/** The place of the member that stores the transitions, takes the snapshots and keeps the journal's index. */
export const KEEPER = 0;

/** The calls that read or rewrite the past, which must not overlap the keeper's own work on storage. */
export type Keeper = Pick<Service, "contributors" | "curve" | "compact" | "setModel">;

/** `started` resolves with this machine's node once it takes calls. */
export function keeperOf(peers: Peers, started: () => Promise<Node>): Keeper {
  const call = peers.define("keeper", async (name: keyof Keeper, args: unknown[]) => {
    const node = await started();
    await node.caughtUp();
    return Reflect.apply(node[name], node, args);
  });
  const forward =
    (name: keyof Keeper) =>
    (...args: unknown[]) =>
      call(KEEPER, name, args);
  return {
    contributors: forward("contributors"),
    curve: forward("curve"),
    compact: forward("compact"),
    setModel: forward("setModel"),
  };
}
