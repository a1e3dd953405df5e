import { setTimeout } from "node:timers/promises";
import { timed } from "../harness/benchmark.ts";
import type { Workspace } from "../harness/workspace.ts";
import { Connection } from "./connection.ts";

/** Sends the requests round and round, a millisecond apart, while some work lasts. Returns how long each took. */
export function latenciesDuring(
  outer: Workspace,
  port: number,
  requests: Buffer[],
  work: () => Promise<unknown>,
): Promise<number[]> {
  return outer.within(async (workspace) => {
    const connection = await Connection.open(workspace, port);
    const latenciesMs: number[] = [];
    let working = true;
    const probe = async (): Promise<void> => {
      do {
        latenciesMs.push((await timed(() => connection.send(requests[latenciesMs.length % requests.length]))).cost);
        await setTimeout(1);
      } while (working);
    };
    const finished = work().finally(() => {
      working = false;
    });
    await Promise.all([probe(), finished]);
    return latenciesMs;
  });
}
