import { startBrokers } from "@ebbline/testkit/brokers";
import type { Workspace } from "../harness/workspace.ts";
import { Server } from "./server.ts";

/** Three brokers, so that each stream has three replicas. Resolves with their addresses. */
export async function threeBrokers(workspace: Workspace): Promise<string> {
  const { urls, stop } = await startBrokers(3);
  workspace.defer(stop);
  return urls;
}

/** Nodes of one worker each, all of which take calls. */
export async function startNodes(workspace: Workspace, brokers: string, count: number): Promise<Server[]> {
  const args = ["--model", "accounts", "--cluster", brokers, "--workers", "1"];
  const nodes = await Promise.all(Array.from({ length: count }, () => Server.serve(workspace, args)));
  for (const node of nodes) await node.call("GET", "/v1/top");
  return nodes;
}
