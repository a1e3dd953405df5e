import { addressOf } from "../cluster/broker/address.ts";
import { moveIntoCluster } from "../cluster/move.ts";
import { print, printJson } from "../present/terminal.ts";
import { counted } from "../present/values.ts";
import type { MoveOptions } from "./cluster-options.ts";

export async function move({ data, cluster, clusterName, json }: MoveOptions): Promise<void> {
  const moved = await moveIntoCluster(data, addressOf(cluster, process.env), clusterName);
  if (json) return printJson(moved);
  print(`Copied ${counted(moved.commands, "command")} and ${counted(moved.transitions, "transition")}.`);
  print(`Start the nodes with --cluster, and keep ${data} only as a backup.`);
}
