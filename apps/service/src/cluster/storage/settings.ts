import { InputError } from "@ebbline/engine/shard";
import { type NodeOptions, settleSettings } from "../../lifecycle/open-node.ts";
import type { Settings } from "../../storage/data-directory.ts";
import type { Broker } from "../broker/broker.ts";
import type { Lifetime } from "../lifetime.ts";
import { Vault } from "./vault.ts";

const FORMAT = 1;
const SETTINGS = "settings";

/** The cluster's settings, which the first machine to come gives it. Throws if this one asks for others. */
export async function agreeOnSettings(
  life: Lifetime,
  broker: Broker,
  wanted: Pick<NodeOptions, "model" | "seed">,
): Promise<Settings> {
  const vault = new Vault(life, broker);
  const place = `The cluster "${broker.name}"`;
  const settle = (stored?: Settings): Settings => settleSettings(stored, wanted, place, "another --cluster-name");
  // In this order, since a node writes to the journal only after the settings.
  const { messages } = await broker.journal.state(life);
  const stored = await readSettings(vault, broker.name);
  if (stored) return settle(stored);
  if (messages > 0) {
    throw new InputError(
      "move_unfinished",
      `${place} holds part of a move. Let "ebbline move" finish, or run it again.`,
    );
  }
  await writeSettings(vault, settle());
  return settle(await readSettings(vault, broker.name));
}

export async function readSettings(vault: Vault, cluster: string): Promise<Settings | undefined> {
  const stored = await vault.open<Settings & { format: number }>(SETTINGS);
  if (!stored) return undefined;
  if (stored.format === FORMAT) return { model: stored.model, seed: stored.seed };
  const message = `The cluster "${cluster}" is of format ${stored.format}, and this version of Ebbline reads format ${FORMAT}. Run the version that made it.`;
  throw new InputError("unknown_format", message);
}

/** The first to be written stand, so read them back. */
export function writeSettings(vault: Vault, settings: Settings): Promise<void> {
  return vault.seal(SETTINGS, { format: FORMAT, ...settings });
}
